import { Job } from '../job.ts'
import { say } from '../model.ts'

export const numbered = (length, edit = {}) =>
  `${Array.from({ length }, (_, index) => edit[index + 1] ?? `line ${index + 1}`).join('\n')}\n`

/** The pull request's cart.js, with more lines edited. */
export const cart = (edit) => numbered(60, { 10: 'changed 10', 11: 'changed 11', 50: 'changed 50', ...edit })

/** A job on pull request 1, whose diff has lines 7 to 14 and 47 to 53 of cart.js. */
export async function onPullRequest({ base = {}, head = {}, ...fields } = {}) {
  const job = await Job.start({ files: { 'cart.js': numbered(60), ...base }, checkout: false })
  job.github.repository.commit('feature', { 'cart.js': cart(), ...head })
  return job.onPullRequest(job.github.openPull({ head: 'feature', ...fields }).number)
}

/** A finding as the model gives it. By default it quotes its line of `cart()`. */
export const finding = ({ line = 10, ...fields } = {}) => ({
  path: 'cart.js',
  start_line: null,
  line,
  quote: cart().split('\n')[line - 1] ?? '',
  severity: 'high',
  title: 'The total is wrong',
  body: 'An empty cart gives NaN.',
  suggestion: null,
  ...fields,
})

export const verdict = (findings = [], fixed = []) =>
  say(JSON.stringify({ summary: 'It changes the cart.', findings, fixed }))

export function review(job, findings, { fixed, ...inputs } = {}) {
  job.model.will(verdict(findings, fixed))
  return job.step({ mode: 'review', ...inputs })
}

/** Pushes to the pull request, and gives the job the event for that. */
export function push(job, files) {
  job.github.repository.commit('feature', files)
  return job.onPullRequest(1)
}

/** Brings `main` into the pull request, by a merge or by a rebase that squashes it. */
export function updateBranch({ git }, { rebase = false } = {}) {
  const parents = [...(rebase ? [] : ['-p', 'feature']), '-p', 'main']
  const commit = git('commit-tree', git('merge-tree', '--write-tree', 'main', 'feature'), ...parents, '-m', 'Update')
  git('update-ref', 'refs/heads/feature', commit)
}

/** What people see of a post. */
export const shown = ({ body }) => body.replace(/^<!--.*\n/, '')

export const statusOf = ({ github }) =>
  shown(github.comments.find(({ body, user }) => body.includes(':review-status ') && user.login === github.login))

export const findingsOf = ({ outputs }) => JSON.parse(outputs.findings)

/** The block of marked data with this source in a prompt. */
export const blockIn = (prompt, source) =>
  new RegExp(`<(data-\\w+) source="${source}">\\n(.*?)\\n</\\1>`, 's').exec(prompt)?.[2]

/** For `github.intercept`: gives `outcome` to the first call that matches. */
export function once(pattern, outcome) {
  let isSpent = false
  return (call) => {
    if (isSpent || !pattern.test(call)) return undefined
    isSpent = true
    return outcome
  }
}

export function withContext(job, context, inputs = {}) {
  job.model.otherwise = say('Done.')
  return job.step({ prompt: 'Explain.', context, ...inputs })
}
