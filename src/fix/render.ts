import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { describeModel } from '../codex/model.ts'
import { describeUsage } from '../codex/usage.ts'
import type { Failure } from '../failure.ts'
import { decodeBytes } from '../git/git.ts'
import type { Change } from '../git/objects.ts'
import type { Received } from '../handover/handover.ts'
import { alert, blocks, codeBlock, details, footer, inlineCode, table } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { formatNumber, pluralise } from '../text/format.ts'
import type { FixManifest } from './manifest.ts'

export const MAX_DESCRIPTION_LENGTH = 20_000
const MAX_ROWS = 200
const SHOWN_PATCH_BYTES = 500_000

export function renderChanges(changes: Change[]): string {
  const rows = changes.slice(0, MAX_ROWS).map(({ path, status }) => [inlineCode(decodeBytes(path)), status])
  const list = blocks(
    table(['File', 'Change'], rows),
    changes.length > MAX_ROWS && `And ${formatNumber(changes.length - MAX_ROWS)} more.`,
  )
  return changes.length > 15 ? details(pluralise(changes.length, 'changed file'), list) : list
}

/** As much of a patch as the summary has room for. */
export async function renderPatch(file: string): Promise<string> {
  const start = await buffer(createReadStream(file, { end: SHOWN_PATCH_BYTES }))
  const isWhole = start.length <= SHOWN_PATCH_BYTES
  // A cut inside a line could leave half a secret, which can't be redacted.
  const shown = isWhole ? start : start.subarray(0, start.lastIndexOf('\n') + 1)
  return details(isWhole ? 'The patch' : 'The start of the patch', codeBlock(shown.toString(), 'diff'))
}

export function renderAttempts(outcomes: string[]): string {
  return table(
    ['Attempt', 'Result'],
    outcomes.map((outcome, index) => [String(index + 1), outcome]),
  )
}

/** The description of the pull request. Nothing in `manifest` is trusted. */
export function renderDescription(manifest: FixManifest, evidence: string, runUrl: string): string {
  const { description, attempts, usage } = manifest
  return blocks(
    sanitise(description, MAX_DESCRIPTION_LENGTH),
    '---',
    evidence,
    footer(
      'Written by Codex',
      describeModel(manifest),
      pluralise(attempts, 'attempt'),
      describeUsage(usage),
      `[run](${runUrl})`,
    ),
  )
}

export function renderNoChange(manifest: FixManifest): string {
  const { attempts, verify, title, description } = manifest
  // The answer to a question has no title.
  if (attempts > 0 && !title && description) return sanitise(description, 60_000)
  if (attempts > 0) return blocks('Codex changed nothing, so there is no fix to deliver.', renderReply(manifest))
  return verify
    ? `${inlineCode(verify.command)} passes as things are, so Codex was not started.`
    : 'Codex was not started, so there is no fix to deliver.'
}

/** For the place that started the run. `fix` is what was handed over, if anything was. `obstacle` would stop any fix. */
export function renderFailure(
  { conclusion, message }: Failure,
  fix: Received<FixManifest> | undefined,
  obstacle: Failure | undefined,
): string {
  if (!fix && obstacle)
    return blocks('❌ There is no fix to be had here.', alert('CAUTION', sanitise(obstacle.message, 3_000)))
  if (!fix) return '❌ The run failed before there was a fix to deliver. Its log has the reason.'
  const { status, failure, attempts, tree } = fix.manifest
  const headline =
    status === 'failed'
      ? `❌ Codex found no fix that passes, in ${pluralise(attempts, 'attempt')} (${inlineCode(failure ?? 'verify', 30)}).`
      : blocks(
          `❌ Codex made a fix, but it could not be delivered (\`${conclusion}\`).`,
          alert('CAUTION', sanitise(message, 3_000)),
        )
  return blocks(
    headline,
    renderReply(fix.manifest),
    tree !== null && `[The patch](${fix.url}) is kept for you to read.`,
  )
}

function renderReply({ title, description }: FixManifest): string | false {
  const reply = blocks(title, description)
  return reply !== '' && blocks('**What Codex said:**', sanitise(reply, MAX_DESCRIPTION_LENGTH))
}
