import { expect, test } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { expectFailure, expectSuccess } from '../support/expect.ts'
import { blockIn, finding, onPullRequest, push, review, statusOf, verdict } from '../support/github/reviewing.ts'
import { Machine } from '../support/machine.ts'
import { refusal, run } from '../support/model.ts'

const linesOf = (path, count) =>
  Array.from({ length: count }, (_, index) => `export const value = compute('${path}', ${index})\n`).join('')

const filesIn = (folder, count, lines, extension = 'js') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => `${folder}/${index}.${extension}`).map((path) => [
      path,
      linesOf(path, lines),
    ]),
  )

/** No pass gets a reply until `count` are waiting. Each then runs `command`. Returns what that printed, as it comes. */
function sideBySide({ model }, count, command, findingsFor = () => []) {
  const { promise: allAreWaiting, resolve } = Promise.withResolvers()
  const outputs = []
  model.otherwise = async () => {
    const [output] = model.toolOutputs
    if (output !== undefined) {
      outputs.push(output)
      return verdict(findingsFor(model.prompt(-1)))
    }
    if (model.requests.length === count) resolve()
    await allAreWaiting
    return run(command)
  }
  return outputs
}

/** The diffs that the model was given, in the order of their passes. */
function diffsFrom({ model }, first = 0) {
  const prompts = new Set(model.requests.slice(first).map((_, index) => model.prompt(first + index)))
  const partOf = (prompt) => Number(/is part (\d+) of/.exec(prompt)?.[1] ?? 1)
  return [...prompts].sort((a, b) => partOf(a) - partOf(b)).map((prompt) => blockIn(prompt, 'diff'))
}

const addedLines = (diffs) => diffs.flatMap((diff) => diff.match(/(?<=^ *\d+ \+)export.*/gm) ?? [])
const allLines = (files) => Object.values(files).flatMap((text) => text.trimEnd().split('\n'))

test('a large change is read whole, in passes that run side by side, with source before docs', async () => {
  const head = { ...filesIn('docs', 30, 300, 'md'), ...filesIn('src', 30, 300) }
  const job = await onPullRequest({ head })
  const defect = finding({ path: 'src/9.js', line: 1, quote: allLines([head['src/9.js']])[0] })
  const outputs = sideBySide(job, 4, 'echo $$ > /tmp/note; ls src | wc -l', (prompt) =>
    prompt.includes('+++ b/src/9.js') ? [defect] : [],
  )

  const step = await job.step({ mode: 'review', 'fail-on': 'high' })
  expectFailure(step, 'findings', '1 open finding')
  const diffs = diffsFrom(job)
  expect(addedLines(diffs).sort()).toEqual(allLines(head).sort())
  const order = diffs.join('\n').match(/(?<=^\+\+\+ b\/)(src|docs)/gm)
  expect(order).toEqual([...Array(30).fill('src'), ...Array(30).fill('docs')])
  expect(outputs).toEqual(diffs.map(() => '30\n'))
  expect(step.outputs).toMatchObject({ 'unreviewed-files': '[]', 'input-tokens': String(diffs.length * 200) })
})

testAsRoot('as `codex-user`, passes run side by side in a copy of the code', async () => {
  const job = await onPullRequest({ head: filesIn('pay', 2, 2_500) })
  const machine = await Machine.start(job.checkout('main'))
  const outputs = sideBySide(job, 2, 'id -un; git status --short; sed -n 10p cart.js')

  const step = await machine.step({ mode: 'review', 'safety-strategy': 'unprivileged-user', 'codex-user': 'guest' })
  expectSuccess(step)
  expect([outputs, step.warnings]).toEqual([Array(2).fill('guest\nchanged 10\n'), []])
})

test('after a clean review, a file of 11,000 lines is read to its end', async () => {
  const job = await onPullRequest()
  expectSuccess(await review(job, []))
  const files = { 'huge.js': linesOf('huge.js', 11_000) }
  push(job, files).model.otherwise = verdict()

  expectSuccess(await job.step({ mode: 'review', 'fail-on': 'low' }))
  expect(addedLines(diffsFrom(job, 1))).toEqual(allLines(files))
  expect(diffsFrom(job, 1).at(-1)).toMatch(/\+\+\+ b\/huge\.js.*\n11000 \+export/s)
})

test('a file that no run has room for makes the review partial, and fails `fail-on`', async () => {
  const job = await onPullRequest({ head: { 'huge.js': linesOf('huge.js', 100_000) } })

  const step = await review(job, [], { 'fail-on': 'critical' })
  expectFailure(step, 'too-large', 'partial', '`exclude-paths`')
  expect(step.outputs['unreviewed-files']).toBe('["huge.js"]')
  for (const text of [statusOf(job), step.summary]) {
    expect(text).toMatch(/Partial: 1 file not read.*`huge\.js`/s)
    expect(text).not.toContain('No findings')
  }
  expectSuccess(await job.step({ mode: 'review', 'fail-on': 'critical', 'exclude-paths': 'huge.js' }))
})

test.each([
  ['a refusal', 'no-answer', {}, [refusal('Not this.')]],
  ['the budget', 'budget', { 'max-tokens': 100 }, []],
])(
  'when %s ends a run, what was read is kept, and the next run reads the rest',
  async (_, conclusion, limit, steps) => {
    const job = await onPullRequest({ head: filesIn('pay', 2, 2_500) })
    // An agent that may write reads one pass at a time.
    const inputs = { mode: 'review', sandbox: 'workspace-write' }
    job.model.will(verdict([finding()]), ...steps)

    const step = await job.step({ ...inputs, ...limit })
    expectFailure(step, conclusion)
    expect(step.outputs['unreviewed-files']).toBe('["pay/1.js"]')
    expect(statusOf(job)).toContain('Partial: 1 file not read · 1 open finding')

    const calls = job.model.requests.length
    expectSuccess(await review(job, [], inputs))
    expect(
      diffsFrom(job, calls)
        .join()
        .match(/^\+\+\+ .*/gm),
    ).toEqual(['+++ b/pay/1.js'])
    expect(statusOf(job)).toContain('**Codex review** · 1 open finding')
  },
)
