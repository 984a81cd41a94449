// What the model is told of a request in a comment.
import type { Trigger } from '../actions/trigger.ts'
import type { ContextBlock } from '../codex/prompt.ts'
import type { GitHub } from '../github/github.ts'
import { listReviewComments } from '../github/queries.ts'
import { blocks } from '../markdown/build.ts'
import { CharacterBudget } from './budget.ts'
import { describeComments, triggerTime } from './discussion.ts'
import { visibleText } from './visible-text.ts'

const THREAD_LENGTH = 12_000
const HUNK_LENGTH = 4_000

/** `guidance`, then the request. That is an instruction, since its author has passed the actor check. */
export function withRequest(guidance: string, { request, subject }: Trigger): string {
  if (!request) return guidance
  const text = visibleText(request.text)
  const place = `${subject?.kind} #${subject?.number}`
  return blocks(
    guidance.trimEnd(),
    '# The request',
    text
      ? `${request.post.author} asks this on ${place}, and gets your final message as the reply:`
      : `${request.post.author} has called you on ${place} with no further words. If nothing above says what to do, ask what they want.`,
    text,
  )
}

/** For a request on a line of code: that line, its hunk and the thread so far. */
export async function fetchThread(github: GitHub, trigger: Trigger): Promise<ContextBlock[]> {
  const code = trigger.request?.post.code
  if (!code || !trigger.subject) return []
  const [comments, cutoff] = await Promise.all([
    listReviewComments(github, trigger.subject.number),
    triggerTime(github, trigger),
  ])
  const thread = comments.filter(({ id, in_reply_to_id }) => (in_reply_to_id ?? id) === code.threadId)
  const text = blocks(
    code.line ? `${code.path}, line ${code.line}. That is the last line of this hunk:` : `${code.path}, as a whole.`,
    code.hunk.slice(-HUNK_LENGTH).toWellFormed(),
    ...describeComments(thread, cutoff, new CharacterBudget(THREAD_LENGTH), 1),
  )
  return [{ source: 'the code and the thread that the request is about', text }]
}
