// Writes the tables of inputs and outputs in docs/reference.md from action.yml. `--check` only compares them.
import { readFileSync, writeFileSync } from 'node:fs'
import { readDefinitions } from '../src/cli/definitions.ts'
import { table } from '../src/markdown/build.ts'
import { oneLine } from '../src/text/format.ts'

const PAGE = 'docs/reference.md'

function withTable(page, kind, definitions) {
  const [start, end] = [`<!-- ${kind}s: generated from action.yml -->`, `<!-- end of ${kind}s -->`]
  const [from, to] = [page.indexOf(start), page.indexOf(end)]
  if (from === -1 || to < from) throw new Error(`${PAGE} needs the line ${start}, and after it ${end}.`)
  const rows = Object.entries(definitions).map(([name, { description }]) => [`\`${name}\``, oneLine(description)])
  return [page.slice(0, from) + start, table([kind, 'meaning'], rows), page.slice(to)].join('\n\n')
}

const { inputs, outputs } = readDefinitions('action.yml')
const page = readFileSync(PAGE, 'utf8')
const current = withTable(withTable(page, 'input', inputs), 'output', outputs)

if (!process.argv.includes('--check')) writeFileSync(PAGE, current)
else if (current !== page) {
  console.error(`${PAGE} does not match action.yml. Run \`npm run reference\`.`)
  process.exitCode = 1
}
