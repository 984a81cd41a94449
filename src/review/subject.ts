import type { Step } from '../actions/step.ts'
import { requireSubjectNumber, type Trigger } from '../actions/trigger.ts'
import type { ContextBlock } from '../codex/prompt.ts'
import type { CharacterBudget } from '../context/budget.ts'
import { describeClosingIssues } from '../context/closing-issues.ts'
import { describePullRequest, readPullRequest } from '../context/pull-request.ts'
import type { GitHub } from '../github/github.ts'
import type { IsolationPolicy } from '../isolation/policy.ts'
import { type Change, fetchChange } from './change.ts'
import { type History, readHistory } from './history.ts'
import type { Markers } from './stored.ts'
import { prepareWorkTree, type WorkTree } from './work-tree.ts'

/** What is under review: a pull request, or under the command-line tool a local branch. */
export interface ReviewSubject {
  change: Change
  history: History
  /** The root of the checkout, if there is one. */
  root: string
  /** The newest commit, which the checkout may have in place of the reviewed one. */
  head: string
  /** Replies that came later are not shown. */
  cutoff: number
  /** Work on disk that is no part of `change`. */
  untracked: string[]
  /** What the change is for, and what people said of it. */
  describe: (budget: CharacterBudget) => Promise<ContextBlock>
  workTree: (policy: IsolationPolicy) => Promise<WorkTree>
}

export interface SubjectOptions {
  root: string
  markers: Markers
  excludePaths: string[]
  step: Step
}

export async function pullRequestSubject(
  github: GitHub,
  trigger: Trigger,
  chosen: number | undefined,
  { root, markers, excludePaths, step }: SubjectOptions,
): Promise<ReviewSubject> {
  const number = requireSubjectNumber(trigger, chosen, '`mode: review`', 'pull request')
  const pull = await readPullRequest(github, trigger, number)
  const [change, history] = await Promise.all([
    // After a timeout, git is still needed to keep what was read.
    fetchChange(github, pull, excludePaths, { scratch: step.scratch, signal: step.graceSignal }),
    readHistory(github, pull, markers),
  ])
  return {
    change,
    history,
    root,
    head: pull.head.sha,
    cutoff: pull.cutoff,
    untracked: [],
    async describe(budget) {
      const issues = await describeClosingIssues(github, number, pull.cutoff, budget)
      const own = await describePullRequest(github, { ...pull, posts: history.discussion }, budget, 1)
      return { source: `pull request #${number}`, text: [...own, ...issues].join('\n\n') }
    },
    // Removing a large copy takes longer than making it, so that is left to the end of the job.
    workTree: (policy) =>
      prepareWorkTree(github, change, {
        root,
        ref: trigger.ref,
        policy,
        folder: step.outputFolder,
        signal: step.signal,
      }),
  }
}
