import { type ContextBlock, composePrompt } from '../codex/prompt.ts'
import { protectedGlobs } from '../patch/policy.ts'
import { formatList, oneLine, truncate } from '../text/format.ts'
import type { Verification } from './verify.ts'

const TITLE_LENGTH = 120
export const DESCRIPTION_LENGTH = 100_000
const REPLY_AGAIN =
  'Then reply in the same form as before, a title and a description, for the whole change and not only this last step.'

export function firstPrompt(
  task: string,
  verify: string | undefined,
  protectedPaths: string[],
  { isRequest = false } = {},
): string {
  const rules = [
    'The changes that you leave in the work tree become a pull request. Do not commit, push or open one yourself, and remove any scratch files. Ignored files are no part of it, nor are edits that were there when you started.',
    `A change is refused if it touches these paths, in any folder (a leading ! lifts a rule): ${protectedGlobs(protectedPaths).join(', ')}. So is one that adds a secret, a link that leaves the repository, a submodule or a Git LFS file.`,
    verify &&
      `When you finish, this command is run without any ignored files of yours, and has to pass. How it ends before any change is given below. Fix the cause: do not weaken or skip what it checks.\n\n${verify}`,
    'Your final message is used as it is. Its first line is the title of the pull request and of its commit: imperative, under 72 characters, with no Markdown. After a blank line comes the description, in Markdown: what was wrong, what you changed, and anything a reviewer should check. If nothing needs changing, change nothing and say why.',
    isRequest && 'If the request is only a question, change nothing, and just answer it, with no title.',
  ]
  return [task.trimEnd(), '# How your work is used', ...rules.filter(Boolean)].join('\n\n')
}

export function baselineBlock({ exitCode, ending, output }: Verification): ContextBlock {
  const text = exitCode === 0 ? 'It passed.' : `It ${ending}. The end of its output:\n${output}`
  return { source: 'the command that has to pass, before any change', text }
}

/** `missing` are the files that it ran without, or with as they were at the start. */
export function verifyFailedPrompt(
  verify: string,
  { ending, output, offline }: Verification,
  missing: string[],
): string {
  const sentences = [
    `\`${verify}\` failed on the work tree as you left it: it ${ending}.`,
    offline && 'It ran with the same limited network as your commands.',
    missing.length > 0 &&
      'What was written to the paths listed below is not pushed, so it ran without that: git ignores them, an earlier step made them, or they look like its own output. If the fix needs one, give it a path that is not ignored or correct .gitignore, or else write it again.',
    `Find the cause and fix it. ${REPLY_AGAIN}`,
  ]
  return composePrompt(sentences.filter(Boolean).join(' '), [
    { source: 'the end of its output', text: output },
    ...(missing.length > 0 ? [{ source: 'the paths that it ran without', text: formatList(missing, 50) }] : []),
  ])
}

export function violationPrompt(violations: string[]): string {
  return composePrompt(
    `Your change was refused. Undo the parts named below, and finish the task without them. ${REPLY_AGAIN}`,
    [{ source: 'the reasons', text: violations.join('\n') }],
  )
}

/** The title and the description in a final message, which does not always have the form that was asked for. */
export function splitReply(message: string): { title: string; description: string } {
  const [first = '', ...rest] = message.trim().split('\n')
  const line = oneLine(first)
    .replace(/^#+ /, '')
    .replace(/^(\*\*title(:\*\*|\*\*:)|title:) /i, '')
    .replace(/^\*\*(?:title: )?((?:(?!\*\*).)+)\*\*$/i, '$1')
  const isTitle = line.length <= TITLE_LENGTH && /^[^`~]|^`[^`]/.test(line)
  const title = isTitle ? line : truncate(/^[^`~].*?(?=\. |$)/.exec(line)?.[0] ?? '', TITLE_LENGTH)
  return { title, description: truncate((isTitle ? rest.join('\n') : message).trim(), DESCRIPTION_LENGTH) }
}
