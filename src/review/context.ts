import type { Report } from '../actions/report.ts'
import type { Trigger } from '../actions/trigger.ts'
import type { ContextBlock } from '../codex/prompt.ts'
import { fetchThread } from '../context/asking.ts'
import { CharacterBudget } from '../context/budget.ts'
import { fetchContext } from '../context/fetch.ts'
import { maxContextLength, toContextBlocks } from '../context/gather.ts'
import type { ContextRequest } from '../context/request.ts'
import type { GitHub } from '../github/github.ts'
import { PASS_LENGTH } from './passes.ts'

/** Every pass is sent the discussion, so it is kept short. */
const DISCUSSION_LENGTH = 60_000
const SHORTEST_PASS = 20_000

/** How many characters a pass has for its diff, and for all other fetched context. Large context files leave less. */
export function divideRoom(guidance: string | undefined, { files }: ContextRequest) {
  const room = maxContextLength(guidance ?? '', files)
  const passLength = Math.max(Math.min(PASS_LENGTH, Math.floor(room * 0.7)), SHORTEST_PASS)
  return { passLength, contextLength: Math.max(room - passLength, 0) }
}

/** What every pass is given beside its diff: what the pull request is for, what people said, and what `context` asks for. */
export async function gatherReviewContext(
  { github, trigger, report }: { github: GitHub; trigger: Trigger; report: Report },
  describe: (budget: CharacterBudget) => Promise<ContextBlock>,
  request: ContextRequest,
  maxLength: number,
): Promise<ContextBlock[]> {
  const sources = request.sources.filter((source) => source !== 'pull-request')
  const share = Math.min(Math.floor(maxLength / request.sources.length), DISCUSSION_LENGTH)
  const budget = new CharacterBudget(share)
  const [description, others, thread] = await Promise.all([
    describe(budget),
    fetchContext(github, trigger, { ...request, sources }, maxLength - share),
    fetchThread(github, trigger),
  ])
  const own = { ...description, omissions: budget.omissions }
  // The code has to be read even if another source has nothing new.
  return (
    toContextBlocks(report, [...request.files, ...thread], [own, ...others.filter(({ nothingNew }) => !nothingNew)]) ??
    []
  )
}
