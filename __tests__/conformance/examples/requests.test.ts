import { expect, test } from '@jest/globals'
import { SAMPLE_FILES, twoAttempts } from '../../../scripts/sample.ts'
import { changesOn } from '../../support/fix.ts'
import { finding, onPullRequest, verdict } from '../../support/github/reviewing.ts'
import { run, say } from '../../support/model.ts'
import { ask, askOnCode, repliesIn } from '../../support/requests.ts'
import { expectPassed, runExample } from '../act.ts'

async function start() {
  const job = await onPullRequest({ base: SAMPLE_FILES })
  job.github.repository.git('update-ref', 'refs/pull/1/head', 'feature')
  return job
}

test('answers a question on a line of code, from the pull request’s files', async () => {
  const job = await start()
  askOnCode(job, '/codex fixtures are slow, why?')
  job.model.will(run('sed -n 10p cart.js'), say('It is not.'))

  expectPassed(await runExample('requests.yml', job), 'answer')
  expect(job.model.toolOutputs).toEqual(['changed 10\n'])
  expect(repliesIn(job.github.reviewComments)).toEqual([expect.stringMatching(/^It is not/)])
})

test('reviews on request', async () => {
  const job = await start()
  ask(job, '/codex review')
  job.model.will(verdict([finding()]))

  expectPassed(await runExample('requests.yml', job), 'review')
  expect(repliesIn(job.github.comments)).toEqual([expect.stringContaining('1 open finding')])
})

test('adds a verified commit to a pull request', async () => {
  const job = await start()
  const tip = job.github.repository.resolve('feature')
  ask(job, '/codex fix it')
  job.model.will(...twoAttempts())

  expectPassed(await runExample('requests.yml', job), 'generate_fix', 'open_pr')
  expect(changesOn(job, 'feature', tip)).toEqual(['M\tmedian.js'])
  expect(repliesIn(job.github.comments)).toEqual([expect.stringMatching(/^Codex added[\s\S]*✅/)])
})

test('opens a pull request that closes an issue', async () => {
  const job = await start()
  job.github.issues.push({ number: 7, title: 'The median is wrong' })
  ask(job, '/codex fix', { number: 7 })
  job.model.will(...twoAttempts())

  expectPassed(await runExample('requests.yml', job), 'generate_fix', 'open_pr')
  expect(job.github.pulls[1]).toMatchObject({ base: 'main', body: expect.stringContaining('Closes #7.') })
})

test('stays green for a comment that only mentions the phrase', async () => {
  const job = await start()
  ask(job, 'Should we try `/codex fix`?', { login: 'visitor' })

  expectPassed(await runExample('requests.yml', job, { actor: 'visitor' }), 'answer')
  expect([job.model.requests, repliesIn(job.github.comments)]).toEqual([[], []])
})
