import { describeUsage } from '../codex/usage.ts'
import { type Change, readable } from '../patch/git.ts'
import { alert, blocks, codeBlock, details, footer, inlineCode, table } from '../report/markdown.ts'
import { sanitise } from '../report/sanitise.ts'
import { clip, count, number, shortSha, some } from '../text/wording.ts'
import type { Manifest } from './manifest.ts'

const MOST_ROWS = 200

export function renderChanges(changes: Change[]): string {
  const rows = changes.slice(0, MOST_ROWS).map(({ path, status }) => [inlineCode(readable(path)), status])
  const list = blocks(
    table(['File', 'Change'], rows),
    changes.length > MOST_ROWS && `And ${number(changes.length - MOST_ROWS)} more.`,
  )
  return changes.length > 15 ? details(count(changes.length, 'changed file'), list) : list
}

export function renderAttempts(outcomes: string[]): string {
  return table(
    ['Attempt', 'Result'],
    outcomes.map((outcome, index) => [String(index + 1), outcome]),
  )
}

export function renderCaveats({ sharedFiles, leftOutFiles }: Manifest): string | false {
  const list = (paths: string[]) =>
    some(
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

/** The description of the pull request. All of `manifest` is outside text. `parent` is the commit that the fix is on. */
export async function renderDescription(manifest: Manifest, parent: string, runUrl: string): Promise<string> {
  const { verify, commit, attempts, usage } = manifest
  const isOneLine = verify && !verify.command.includes('\n') && verify.command.length <= 100
  const verdict = verify
    ? blocks(
        `✅ ${isOneLine ? inlineCode(verify.command) : 'This command'} passed with this change on ${shortSha(commit)}.`,
        !isOneLine && codeBlock(clip(verify.command, 2_000), 'sh'),
      )
    : `⚠️ No \`verify\` command was run on this change, which was made on ${shortSha(commit)}.`
  return blocks(
    await sanitise(manifest.description, 40_000),
    '---',
    verdict,
    parent !== commit && `It was then moved to ${shortSha(parent)} by a three-way merge, and not run there.`,
    renderCaveats(manifest),
    footer('Written by Codex', count(attempts, 'attempt'), describeUsage(usage), `[run](${runUrl})`),
  )
}
