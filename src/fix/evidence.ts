// What is known about a fix, in words. Nothing in the manifest is trusted.
import { alert, blocks, codeBlock, inlineCode } from '../markdown/build.ts'
import { formatList, shortSha, truncate } from '../text/format.ts'
import type { CAVEATS, FixManifest } from './manifest.ts'

type Caveat = (typeof CAVEATS)[number]

/** The paths that each caveat is about. */
export type Caveats = Partial<Record<Caveat, string[]>>

/** With one of these, a pass does not show that the pushed commit is fixed. */
const DOUBTS: Partial<Record<Caveat, string>> = {
  deletedTests: 'It deletes tests',
  skippedTests: 'It skips tests',
  changedTests: 'It changes tests',
  changedChecks: 'It changes what `verify` itself runs',
  uninstalled: 'It changes dependencies, and `verify` does not install them',
  ignoredEdits: 'Codex also changed ignored files, which `verify` saw and this change lacks',
  split: 'An earlier step changed these files too. Only Codex’s lines are here, and `verify` saw both',
}

const NOTES: Partial<Record<Caveat, string>> = {
  extendedTests: 'It adds lines to tests',
  generated: 'Written by `verify` because of the fix',
}

const LEFT_OUT = 'Changed in the job, but no part of the fix, and so left out'

/** `movedTo` is the commit that the fix was put on, if that gave another tree than `verify` saw. */
export function renderEvidence(manifest: FixManifest, movedTo?: string): string {
  const { verify, commit, leftOutFiles } = manifest
  const doubts = doubtsAbout(manifest, movedTo)
  const notes = [...linesFor(NOTES, manifest), ...listOf(LEFT_OUT, leftOutFiles)]

  const isOneLine = verify && !verify.command.includes('\n') && verify.command.length <= 100
  return blocks(
    verdictOf(verify, isOneLine ? inlineCode(verify.command) : 'This command', shortSha(commit), doubts.length > 0),
    verify !== null && !isOneLine && codeBlock(truncate(verify.command, 2_000), 'sh'),
    doubts.map((line) => `- ${line}`).join('\n'),
    notes.length > 0 && alert('NOTE', blocks(...notes)),
  )
}

export function doubtsAbout(manifest: FixManifest, movedTo: string | undefined): string[] {
  return [
    ...linesFor(DOUBTS, manifest),
    ...listOf('Also changed by an earlier step or by `verify`, and included whole', manifest.sharedFiles),
    ...(movedTo
      ? [`It was then moved to ${shortSha(movedTo)} by a three-way merge, and not checked again there.`]
      : []),
  ]
}

export function renderLeftOut(paths: string[]): string {
  return alert('NOTE', listOf(LEFT_OUT, paths).join())
}

function verdictOf(verify: FixManifest['verify'], command: string, commit: string, hasDoubts: boolean): string {
  if (!verify) return `⚠️ No \`verify\` command was run on this change, which was made on ${commit}.`
  const passed = `passed with this change on ${commit}`
  if (verify.before === 'failed') return `${hasDoubts ? '⚠️' : '✅'} ${command} failed before, and ${passed}.`
  const before = verify.before
    ? 'It passed before the change too, so it does not show that anything was fixed.'
    : 'It was not run before the change.'
  return `${hasDoubts ? '⚠️' : 'ℹ️'} ${command} ${passed}. ${before}`
}

function linesFor(labels: typeof DOUBTS, { caveats = {} }: FixManifest): string[] {
  return Object.entries(labels).flatMap(([caveat, label]) => listOf(label, caveats[caveat as Caveat]))
}

function listOf(label: string, paths: string[] = []): string[] {
  const names = paths.map((path) => inlineCode(path, 100))
  return paths.length > 0 ? [`${label}: ${formatList(names, 6)}.`] : []
}
