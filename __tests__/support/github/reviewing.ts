import { Job } from '../job.ts'
import { say } from '../model.ts'

const numbered = (length, edit = {}) =>
  `${Array.from({ length }, (_, index) => edit[index + 1] ?? `line ${index + 1}`).join('\n')}\n`

/** A job on pull request 1, whose diff has lines 7 to 14 and 47 to 53 of cart.js. */
export async function onPullRequest({ base = {}, head = {}, ...fields } = {}) {
  const job = await Job.start({ files: { 'cart.js': numbered(60), ...base }, checkout: false })
  const cart = numbered(60, { 10: 'changed 10', 11: 'changed 11', 50: 'changed 50' })
  job.github.repository.commit('feature', { 'cart.js': cart, ...head })
  return job.onPullRequest(job.github.openPull({ head: 'feature', ...fields }).number)
}

export const finding = (fields) => ({
  path: 'cart.js',
  start_line: null,
  line: 10,
  severity: 'high',
  title: 'The total is wrong',
  body: 'An empty cart gives NaN.',
  suggestion: null,
  ...fields,
})

export const verdict = (...findings) => say(JSON.stringify({ summary: 'It changes the cart.', findings }))

export function review(job, findings, inputs = {}) {
  job.model.will(verdict(...findings))
  return job.step({ mode: 'review', ...inputs })
}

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
