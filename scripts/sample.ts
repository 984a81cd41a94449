// A small project whose tests fail, and a scripted model's two tries at fixing it.
import { applyPatch, run, say } from '../__tests__/support/model.ts'

export const SAMPLE_FILES = {
  'package.json': '{ "name": "widgets", "type": "module", "scripts": { "test": "node median.test.js" } }\n',
  'package-lock.json': '{ "name": "widgets", "lockfileVersion": 3, "packages": { "": { "name": "widgets" } } }\n',
  'median.js': `export function median(numbers) {
  const sorted = numbers.toSorted()
  const middle = Math.floor(sorted.length / 2)
  return sorted[middle]
}
`,
  'median.test.js': `import { median } from './median.js'

for (const [numbers, expected] of [[[3, 1, 2], 2], [[10, 9, 100], 10], [[1, 2, 3, 4], 2.5]]) {
  const actual = median(numbers)
  console.log(actual === expected ? 'ok  ' : 'FAIL', \`median(\${numbers}) is \${actual}, expected \${expected}\`)
  if (actual !== expected) process.exitCode = 1
}
`,
}

export const SAMPLE_TITLE = 'Fix the median of long numbers and of even counts'

const replaceLine = (before, after) => applyPatch(`*** Update File: median.js\n@@\n-  ${before}\n+  ${after}`)

/** The first turn fixes one of the two faults, so `verify` sends the change back. */
export const twoAttempts = () => [
  run('cat median.js'),
  replaceLine('const sorted = numbers.toSorted()', 'const sorted = numbers.toSorted((a, b) => a - b)'),
  say('Sort numbers by value in median\n\nThey were sorted as text.'),
  replaceLine(
    'return sorted[middle]',
    'return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2',
  ),
  say(
    `${SAMPLE_TITLE}\n\n\`median\` sorted its numbers as text, and took the upper of two middle values. It now sorts by value and takes their mean.`,
  ),
]
