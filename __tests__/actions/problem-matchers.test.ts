import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { hideFromProblemMatchers } from '../../src/actions/problem-matchers.ts'
import { expectSuccess } from '../support/expect.ts'
import { Job } from '../support/job.ts'
import { run, say } from '../support/model.ts'

/** For each matcher of the `setup-*` actions, a line that it needs, and the part of its pattern that fits that. */
const MATCHED = [
  ['src/a.ts(3,7): error TS2322: No.', /\)\s*:\s+(error|warning|info)\s+\w+\d/],
  ['src/a.ts:3:7 - error TS2322: No.', /\d\s+-\s+(error|warning|info)\s+TS\d/],
  ['  3:7  warning  No.  no-var', /^\s+\d+:\d+\s+(error|warning|info)\s+/],
  ['a.js: line 3, col 7, Error - No. (no-var)', /col\s\d+,\s(Error|Warning|Info)\s-/],
  ['./main.go:3:7: undefined: x', /\.go:(\d+:\d+:)? /],
  ['  File "a.py", line 3, in main', /",\sline\s\d/],
  ['Exception in thread "main" java.lang.Error: No.', /^Exception in thread "/],
]

/** The runner compiles them in .NET's ECMAScript mode, where white space is ASCII only. It never shows them a command. */
const PATTERNS = MATCHED.map(([, { source }]) => new RegExp(source.replaceAll('\\s', '[ \\f\\n\\r\\t\\v]')))
const annotated = (log) =>
  log.split('\n').filter((line) => !line.startsWith('::') && PATTERNS.some((pattern) => pattern.test(line)))

test('what the agent and its commands print makes no annotation, and reads the same', async () => {
  const job = await Job.start()
  const text = MATCHED.map(([line]) => line).join('\n')
  job.write({ 'errors.txt': text.replace('error', '\x1b[31merror\x1b[0m') })
  job.model.will(run('cat errors.txt'), say(text))

  const step = await job.step({ prompt: 'Go.' })

  expectSuccess(step)
  expect(annotated(text)).toHaveLength(MATCHED.length)
  expect(annotated(step.log)).toEqual([])
  expect(step.log.replaceAll('\u00A0', ' ').split(text)).toHaveLength(3)
  expect(step.outputs['final-message']).toBe(text)
})

test('no spacing or joining of such lines gets past', () => {
  const line = fc.constantFrom(...MATCHED.map(([line]) => line))
  const space = fc.constantFrom(' ', '  ', '\t', ' \t')

  fc.assert(
    fc.property(fc.array(fc.tuple(line, space), { maxLength: 3 }), (parts) => {
      const text = parts.map(([line, space]) => line.replaceAll(' ', space)).join('')
      expect(annotated(hideFromProblemMatchers(text))).toEqual([])
    }),
  )
})
