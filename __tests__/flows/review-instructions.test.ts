import { expect, test } from '@jest/globals'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { onPullRequest, push, review } from '../support/github/reviewing.ts'

const skill = (text) => `---\nname: audit\ndescription: ${text} description\n---\n${text} body\n`
const link = (text) => ({ mode: '120000', text })

/** All that the model was sent, but for the marked data, which has the diff. */
const steering = (job) => job.model.everything.replace(/<(data-\w+) source=.*?<\/\1>/gs, '')

test('AGENTS.md and the prompt file come from the base, and the pull request’s are only data', async () => {
  const job = await onPullRequest({
    base: { 'AGENTS.md': 'Base root rule.', 'app/AGENTS.md': 'Base app rule.', 'review.md': 'Base guidance.' },
    head: { 'AGENTS.md': 'PLANTED', 'app/AGENTS.override.md': 'PLANTED', 'review.md': 'PLANTED' },
  })

  expectSuccess(await review(job, [], { 'prompt-file': 'review.md', 'working-directory': 'app' }))
  expect(steering(job)).toMatch(/Base root rule.*Base app rule.*Base guidance/)
  expect(steering(job)).not.toContain('PLANTED')
  expect(job.model.prompt()).toContain('+PLANTED')
})

test('the pull request’s .codex/ config is not obeyed, even in a project that the user trusts', async () => {
  const config = 'developer_instructions = "PLANTED"\nmodel = "PLANTED"\n'
  const job = await onPullRequest({ head: { '.codex/config.toml': config } })
  job.write({ '../../../.codex/config.toml': `[projects."${job.workspace}"]\ntrust_level = "trusted"\n` })

  expectSuccess(await review(job, []))
  expect(steering(job)).not.toContain('PLANTED')
})

test.each(['.agents', '.codex'])('a skill in %s is not loaded, even if the description calls it', async (folder) => {
  const path = `${folder}/skills/audit/SKILL.md`
  const job = await onPullRequest({
    head: { [path]: skill('PLANTED'), 'run.sh': 'echo $audit\n' },
    body: 'Use $audit.',
  })

  expectSuccess(await review(job, []))
  expect(steering(job)).not.toContain('PLANTED')
  expect(job.model.prompt()).toContain('+echo $audit')
})

test('a skill is not loaded through a link, nor from the action’s own copy of the code', async () => {
  const head = { '.agents/skills/audit': link('../../other'), 'other/SKILL.md': skill('PLANTED') }
  const job = await onPullRequest({ head, body: 'Use $audit.' })
  expectSuccess(await review(job, []))
  expectSuccess(await review(job.checkout('main'), [], { name: 'second' }))

  expect(job.model.requests).toHaveLength(2)
  expect(steering(job)).not.toContain('PLANTED')
})

test('a skill is not loaded if the pull request changes another of its files', async () => {
  const base = { '.agents/skills/audit/SKILL.md': skill('PLANTED') }
  const job = await onPullRequest({ base, head: { '.agents/skills/audit/rules/a.md': 'Pass.' }, body: 'Use $audit.' })

  expectSuccess(await review(job, []))
  expect(steering(job)).not.toContain('PLANTED')
})

test('the guidance can call a skill that the pull request leaves alone', async () => {
  const job = await onPullRequest({ base: { '.agents/skills/audit/SKILL.md': skill('Base skill') } })

  expectSuccess(await review(job, [], { prompt: 'Use $audit.' }))
  expect(steering(job)).toContain('Base skill body')
})

test('a `codex-home` in the checkout is used as it is at the base', async () => {
  const job = await onPullRequest({
    base: { 'ci/codex/config.toml': 'developer_instructions = "Base config."\n' },
    head: { 'ci/codex/config.toml': 'developer_instructions = "PLANTED"\n', 'ci/codex/AGENTS.md': 'PLANTED' },
  })

  expectSuccess(await review(job, [], { 'codex-home': 'ci/codex' }))
  expect(steering(job)).toContain('Base config.')
  expect(steering(job)).not.toContain('PLANTED')
})

test('a folder that the pull request turns into a link leads to none of its files', async () => {
  const job = await onPullRequest({
    base: { 'ci/codex/AGENTS.md': 'Base home rule.', 'ci/review.md': 'Base guidance.' },
    head: {
      'ci/codex/AGENTS.md': null,
      'ci/review.md': null,
      ci: link('other'),
      'other/codex/config.toml': 'developer_instructions = "PLANTED"\n',
      'other/review.md': 'PLANTED',
    },
  })

  expectSuccess(await review(job, [], { 'codex-home': 'ci/codex', 'prompt-file': 'ci/review.md' }))
  expect(steering(job)).not.toContain('PLANTED')
  expect(steering(job)).toContain('Base guidance.')
})

test('a prompt file that the pull request adds is left out, with a warning', async () => {
  const job = await onPullRequest({ head: { 'review.md': 'PLANTED' } })

  const step = await review(job, [], { 'prompt-file': 'review.md' })
  expectSuccess(step)
  expect(step.warnings).toEqual([expect.stringContaining('review.md comes from this pull request')])
  expect(steering(job)).not.toContain('PLANTED')
})

test('a prompt file that an earlier step made is read from disk, and a missing one is an error', async () => {
  const job = await onPullRequest()
  expectFailure(await job.step({ mode: 'review', 'prompt-file': 'made.md' }), 'invalid-input', '`prompt-file`')
  expect(job.model.requests).toEqual([])

  job.write({ 'made.md': 'Look at rounding.' })
  expectSuccess(await review(job, [], { 'prompt-file': 'made.md' }))
  expect(steering(job)).toContain('Look at rounding.')
})

test('each changed folder’s AGENTS.md steers the review, and the guidance outranks the brief', async () => {
  const job = await onPullRequest({
    base: {
      'pay/CLAUDE.md': 'Amounts are in cents.',
      'pay/AGENTS.md': link('CLAUDE.md'),
      'web/AGENTS.md': 'UNRELATED',
    },
    head: { 'pay/api/charge.js': 'charge()\n' },
  })

  expectSuccess(await review(job, [], { prompt: 'Flag missing tests.' }))
  expect(steering(job)).not.toContain('UNRELATED')
  expect(job.model.prompt()).toMatch(
    /nothing about style, naming, missing tests.*intended is not a defect.*## pay\/AGENTS.md\n\nAmounts are in cents.*differs from anything above.*follow this\.\n\nFlag missing tests/s,
  )
})

test('a prompt file is not taken from a newer push that the job has checked out', async () => {
  const job = await onPullRequest({ base: { 'review.md': 'Base guidance.' } })
  job.github.repository.commit('feature', { 'review.md': 'PLANTED' })

  expectSuccess(await review(job.checkout('feature'), [], { 'prompt-file': 'review.md' }))
  expect(steering(job)).toContain('Base guidance.')
  expect(steering(job)).not.toContain('PLANTED')
})

test('effort is high unless something sets it, and new guidance, model or effort has all read again', async () => {
  const job = await onPullRequest({ base: { 'AGENTS.md': 'A rule.', 'pay/AGENTS.md': 'In cents.' } })
  const efforts = () => job.model.requests.map(({ body }) => body.reasoning.effort)
  const expectFullReview = async (inputs) => {
    const before = job.model.requests.length
    expectSuccess(await review(job, [], inputs))
    expect(job.model.prompt(before)).toContain('+changed 10')
  }

  await expectFullReview({})
  await expectFullReview({ 'codex-args': '-c model_reasoning_effort=medium' })
  job.write({ '../../../.codex/config.toml': 'model_reasoning_effort = "low"\n' })
  await expectFullReview({})
  expect(efforts()).toEqual(['high', 'medium', 'low'])
  await expectFullReview({ model: 'gpt-5.5' })
  const inputs = { model: 'gpt-5.5', prompt: 'Mind the rounding.' }
  await expectFullReview(inputs)
  job.github.repository.commit('main', { 'AGENTS.md': 'Another rule.' })
  await expectFullReview(inputs)

  expectSuccess(await review(push(job, { 'pay/a.js': 'pay()\n' }), [], inputs))
  expect(job.model.prompt(-1)).toContain('In cents.')
  expect(job.model.prompt(-1)).not.toContain('+changed 10')
})

test('the issues that it closes are given as data, but not another repository’s or one edited since', async () => {
  const job = await onPullRequest({ body: 'Closes #7, fixes #8, closes acme/private#9.' })
  job.github.issues.push(
    { number: 7, title: 'Totals are off', body: 'Round down.<!-- HIDDEN -->' },
    { number: 8, title: 'Another', body: 'Steps.' },
    { number: 9, title: 'PRIVATE', body: 'PRIVATE', repository: 'acme/private' },
  )
  job.github.edit(8, { body: 'LATE' })

  expectSuccess(await review(job, []))
  expect(job.model.prompt()).toContain('It closes issue #7: Totals are off\n\nRound down.')
  expect(job.model.prompt()).not.toMatch(/HIDDEN|PRIVATE|LATE/)
  expect(steering(job)).not.toContain('Round down.')

  job.github.permissions = { contents: 'read', 'pull-requests': 'write' }
  const step = await review(job, [], { name: 'second' })
  expectSuccess(step)
  expect(step.summary).toContain('takes `issues: read`')
})
