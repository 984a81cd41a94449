import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import ts from 'typescript'
import { FLAGS, parseFlags } from '../../src/cli/flags.ts'
import { forTerminal } from '../../src/cli/wording.ts'
import { ROOT } from '../support/codex.ts'

/** Files whose text goes to the model or to GitHub, or that only a workflow runs. */
const NEVER_PRINTED =
  /^src\/(cli|setup|handover)\/|prompts?\.ts$|modes\/(open-pr|publish|setup|post|comment|review-post)|fix\/(as-|apply|push|preflight|target|description)|(review|release)\/post|github\/(actor|comment|reply|sticky)|failed-jobs|job-log|isolation\/sudo|gateway\/credential|inputs\/(posting|trigger-phrase)/
/** Single messages that the command can't reach. */
const UNREACHED =
  /There is no input|needs an OIDC|new request in this event|event has none|merge queue|no `container:`|can’t push workflow|Push a fix|to read on|^Also changed by/
const WORKFLOW_WORDS = new RegExp(
  `\`(with|env|services):|secrets\\.|actions/checkout|Dependabot|(?<![\\w-])(steps?|jobs?|runner|inputs?(?! tokens)|the permission \`)\\b|\`(${FLAGS.join('|')})[\`:]`,
)

/** Every sentence in a file's strings, with a word in place of each `${…}`. Scripts start on a new line. */
function messagesIn(path) {
  const found = []
  const visit = (node) => {
    if (ts.isStringLiteralLike(node)) found.push(node.text)
    if (ts.isTemplateExpression(node))
      found.push([node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('x'))
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.Latest))
  return found.filter((text) => /[a-z]+ [a-z]+ /.test(text) && !text.startsWith('\n'))
}

test('no message that the command can print speaks of a workflow', () => {
  const files = globSync('src/**/*.ts', { cwd: ROOT }).filter((path) => !NEVER_PRINTED.test(path))
  const messages = files.flatMap(messagesIn).filter((text) => !UNREACHED.test(text))

  expect(messages.filter((text) => WORKFLOW_WORDS.test(text)).length).toBeGreaterThan(100)
  expect(messages.map(forTerminal).filter((text) => WORKFLOW_WORDS.test(text))).toEqual([])
})

test.each([
  ['The model refused: ', '\nChange the prompt.'],
  ['Codex failed with exit code 1: ', '\nThe log above shows what it did last.'],
  ['The API refused (401 from host:443: ', '). Try again.'],
  ['Codex chose ', ', which is not allowed.'],
  ['It is "', '", but must not be.'],
])('what follows %j is a quotation, and stays as it is', (before, after) => {
  const message = `${before}set \`model\` in this step${after}`

  expect(forTerminal(`${message} Check \`model\`.`)).toBe(`${message} Check --model.`)
})

test.each([
  [['review', '--base=main', '--only-if-failing'], { mode: 'review', base: 'main', 'only-if-failing': 'true' }],
  [['--network', 'a', '--network', 'b', '--codex-args', '--model x'], { network: 'a\nb', 'codex-args': '--model x' }],
  [['--prompt', '--help is wrong'], { prompt: '--help is wrong' }],
])('%j gives %j', (args, inputs) => {
  expect(parseFlags(args).inputs).toEqual(inputs)
})

test.each([
  [['--prompt', '--model', 'x'], '--prompt needs a value'],
  [['--model', 'a', '--model', 'b'], 'given twice'],
  [['--prompt', 'Summarise:', '--prompt', '-'], '--context-file -'],
  [['Explain this'], 'goes after --prompt'],
  [['--safety-strategy', 'Drop_Sudo'], 'your own sudo'],
])('%j is refused', (args, message) => {
  expect(() => parseFlags(args)).toThrow(message)
})
