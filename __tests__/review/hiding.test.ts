// Ways in which a change or a finding could slip out of sight.
import { expect, test } from '@jest/globals'
import { setResolved } from '../support/github/graphql.ts'
import { pullRequest, reviewHere } from '../support/github/review-run.ts'
import { cart, finding, numbered } from '../support/github/reviewing.ts'

const push = (github, files) => github.repository.commit('feature', files)
const openIn = ({ open }) => open.map(({ path, line, title }) => `${path}:${line} ${title}`)
const inNewFile = (path) => ({ findings: [finding({ path, line: 5, quote: 'line 5' })] })

test('a NUL byte does not hide a script or a text of any name, and a real binary is not sent', async () => {
  const noise = Buffer.alloc(9_000, '\0\x01\x02', 'latin1')
  const head = {
    'bin/deploy': Buffer.concat([Buffer.from('#!/bin/sh\nhidden-1\n# '), noise]),
    'old.conf': Buffer.concat([Buffer.from('a\nhidden-2\n# '), noise]),
    'new.conf': `hidden-3\n# \0\n${numbered(20)}`,
    'model.bin': noise,
  }
  const { diffs, files } = await reviewHere(await pullRequest({ base: { 'old.conf': 'a\n' }, head }))
  expect(
    diffs
      .join()
      .match(/hidden-\d/g)
      .sort(),
  ).toEqual(['hidden-1', 'hidden-2', 'hidden-3'])
  expect(files.binary).toEqual(['model.bin'])
})

test('a dismissal covers neither a worse defect on its line, nor another on a line that looks the same', async () => {
  const github = await pullRequest({ head: { 'cart.js': cart({ 10: 'run(cmd)', 50: 'run(cmd)' }) } })
  const report = (fields) => reviewHere(github, { findings: [finding({ quote: 'run(cmd)', ...fields })] })
  await report({ severity: 'medium', title: 'Missing input check' })
  setResolved(github.reviewComments[0], 'maintainer')

  push(github, { 'cart.js': cart({ 9: 'cmd = input', 10: 'run(cmd)', 50: 'run(cmd)' }) })
  expect(openIn(await report({ title: 'Missing input check allows injection' }))).toHaveLength(1)
  push(github, { 'cart.js': cart({ 10: 'await run(cmd)', 49: 'cmd = query', 50: 'run(cmd)' }) })
  expect(openIn(await report({ line: 50, severity: 'low', title: 'Shell injection' }))).toEqual([
    'cart.js:10 Missing input check allows injection',
    'cart.js:50 Shell injection',
  ])
})

test('a fix that is taken back after its run was cut short is read again', async () => {
  const github = await pullRequest()
  const { open } = await reviewHere(github, { findings: [finding()] })
  const { id, body } = github.comments[0]
  push(github, { 'cart.js': cart({ 10: 'mended' }) })
  await reviewHere(github, { fixed: [open[0].id] })
  // As if it had ended between marking the thread and writing the status.
  github.editComment(id, { body })
  push(github, { 'cart.js': cart() })

  expect(openIn(await reviewHere(github, { findings: [finding()] }))).toEqual(['cart.js:10 The total is wrong'])
})

test('a change that is taken back stays unread until a pass has read that', async () => {
  const github = await pullRequest({
    base: { 'auth.js': numbered(5) },
    head: { 'auth.js': numbered(5, { 3: 'guard' }) },
  })
  await reviewHere(github)
  push(github, { 'auth.js': numbered(5), 'cart.js': cart({ 30: 'more' }) })
  const failing = await reviewHere(github, (diff) => (diff.includes('auth.js') ? undefined : {}), { passLength: 220 })

  expect(failing.files.unreviewed).toEqual(['auth.js'])
  expect((await reviewHere(github)).diffs.join()).toContain('-guard')
  expect((await reviewHere(github)).diffs).toEqual([])
})

test('a finding follows a rename through a full review, and is not fixed by a move to an excluded name', async () => {
  const github = await pullRequest({ head: { 'a.js': numbered(20) } })
  const { open } = await reviewHere(github, inNewFile('a.js'))
  push(github, { 'a.js': null, 'b.js': numbered(20) })
  const options = { settings: 'other' }
  expect(openIn(await reviewHere(github, inNewFile('b.js'), options))).toEqual(['b.js:5 The total is wrong'])

  push(github, { 'b.js': null, 'b.generated.js': numbered(20) })
  expect((await reviewHere(github, { fixed: [open[0].id] }, options)).open).toHaveLength(1)
})
