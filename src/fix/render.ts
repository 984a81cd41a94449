import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { describeModel } from '../codex/model.ts'
import { describeUsage } from '../codex/usage.ts'
import { decodeBytes } from '../git/git.ts'
import type { Change } from '../git/objects.ts'
import { alert, blocks, codeBlock, details, footer, inlineCode, table } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { formatList, formatNumber, pluralise, shortSha, truncate } from '../text/format.ts'
import type { FixManifest } from './manifest.ts'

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

export function renderCaveats({ sharedFiles, leftOutFiles }: FixManifest): string | false {
  const list = (paths: string[]) =>
    formatList(
      paths.map((path) => inlineCode(path)),
      15,
    )
  const caveats = blocks(
    sharedFiles.length > 0 &&
      `Also changed by an earlier step or by \`verify\`, and included whole: ${list(sharedFiles)}.`,
    leftOutFiles.length > 0 && `Changed in the job, but not by Codex, and so left out: ${list(leftOutFiles)}.`,
  )
  return caveats !== '' && alert('NOTE', caveats)
}

/** The description of the pull request. Nothing in `manifest` is trusted. `parent` is the commit that the fix is on. */
export function renderDescription(manifest: FixManifest, parent: string, runUrl: string): string {
  const { verify, commit, attempts, usage } = manifest
  const isOneLine = verify && !verify.command.includes('\n') && verify.command.length <= 100
  const verdict = verify
    ? blocks(
        `✅ ${isOneLine ? inlineCode(verify.command) : 'This command'} passed with this change on ${shortSha(commit)}.`,
        !isOneLine && codeBlock(truncate(verify.command, 2_000), 'sh'),
      )
    : `⚠️ No \`verify\` command was run on this change, which was made on ${shortSha(commit)}.`
  return blocks(
    sanitise(manifest.description, 40_000),
    '---',
    verdict,
    parent !== commit && `It was then moved to ${shortSha(parent)} by a three-way merge, and not run there.`,
    renderCaveats(manifest),
    footer(
      'Written by Codex',
      describeModel(manifest),
      pluralise(attempts, 'attempt'),
      describeUsage(usage),
      `[run](${runUrl})`,
    ),
  )
}
