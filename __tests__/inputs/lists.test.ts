import { expect, jest, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parse as parseYaml } from 'yaml'
import { InputReader } from '../../src/inputs/reader.ts'
import { pathMatcher } from '../../src/text/globs.ts'
import { onCleanUp, temporaryFolder } from '../support/cleanup.ts'
import { gitIn, writeFiles } from '../support/git.ts'
import { parse } from '../support/inputs.ts'

function read(name, text, workspace = '/work/space') {
  const reader = new InputReader({ [`INPUT_${name.toUpperCase()}`]: text }, { workspace, isLocal: false })
  const entries = name === 'protected-paths' ? reader.globs(name) : reader.list(name)
  reader.finish()
  return entries
}

function checkoutWith(...paths) {
  const folder = temporaryFolder()
  writeFiles(folder, Object.fromEntries(paths.map((path) => [path, ''])))
  for (const command of ['init', 'add .']) gitIn(folder)(...command.split(' '))
  return folder
}

test.each([
  '- migrations/\n- db/*.sql',
  '"migrations/"\n\'db/*.sql\'',
  "'migrations/', 'db/*.sql'",
  'migrations/ # the schema, mostly\n# and its seeds\ndb/*.sql',
  '[migrations/, db/*.sql]',
  '# All of them\n[\n  "migrations/", # schema\n  "db/*.sql",\n]\n',
  '\uFEFFmigrations/,\r\n\r\ndb/*.sql,\r\n',
  './migrations\n/db//*.sql',
  '/work/space/migrations/\ndb/./*.sql',
  '{migrations/**, db/*.{sql, psql}}',
  '"migrations/" "db/*.sql"\n',
])('protected-paths typed as %j protects both', (text) => {
  const paths = ['migrations/1.py', 'db/a.sql', 'db/a.js', 'src/a.sql']

  expect(paths.filter(pathMatcher(read('protected-paths', text)))).toEqual(paths.slice(0, 2))
})

test.each([
  ['migrations/ db/\n', 'a line of its own'],
  ['- migrations/ - db/\n', '`>` block'],
  ['migrations/ # schema db/\n', 'swallowed'],
  ['migrations/ #schema', 'a line of its own'],
  ['migrations/,db/', 'comma'],
  ['"migrations/, db/"', 'comma'],
  ['migrations\\', 'backslash'],
  ['db\\*.sql', 'backslash'],
  ['"migrations/', 'stray quote'],
  ['“migrations/”', 'stray quote'],
  ['* migrations/', 'bullet'],
  ['*.{sql', 'brace'],
  ['[migrations/, db/', 'bracket'],
  ['../migrations', 'nothing inside'],
  ['$GITHUB_WORKSPACE/src', 'variable'],
  ['./', 'nothing inside'],
  ['!', 'nothing inside'],
])('protected-paths typed as %j is refused', (text, message) => {
  expect(() => read('protected-paths', text)).toThrow(message)
})

test('the checkout tells one name from two', () => {
  const workspace = checkoutWith('Makefile', 'Dockerfile', 'v1.x notes/a.md', 'app/[id]/a.ts')

  for (const text of ['Makefile Dockerfile', '[Makefile]', '-Makefile'])
    expect(() => read('protected-paths', text, workspace)).toThrow('matches no file as one glob')
  expect(read('protected-paths', '"v1.x notes/"\n[id]', workspace)).toEqual(['v1.x notes/', '[id]'])
  expect(() => read('protected-paths', 'v1.x notes/', workspace)).toThrow('put it in quotes')
})

test.each(['vendor dist', '[vendor]', '-vendor/'])('with no checkout to tell, %j gets a warning', (text) => {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true)
  onCleanUp(() => write.mockRestore())

  read('protected-paths', text)

  expect(write.mock.calls.join()).toMatch(/::warning.*taken as one glob/)
})

test.each([
  ['protected-paths', 'My Docs/\n#*#\napp/[id]/\n[[...rest]]\n*.[ch]\napp/\\(auth\\)/\n!C#/\n[Mm]akefile.[ch]'],
  ['labels', "good first issue\nC#\n#1\npriority #1\n[Type] Bug\nwon't fix\n'90s\na - b\n-1\narea/{a,b}"],
  ['labels', '[WIP]'],
  ['context-file', 'my notes/issue #1.md\n[id].tsx'],
  ['network', '[::1]:5432\n*.example.com'],
  ['network', '[::1]'],
  ['allow-users', '*'],
])('each line of %s stays as it is in %j', (name, text) => {
  expect(read(name, text)).toEqual(text.split('\n'))
})

test.each([
  [{ 'pass-env': '- A # first\n- "B" C' }, { passEnv: ['A', 'B', 'C'] }],
  [{ context: '[issue, "pull-request"]' }, { request: { sources: ['issue', 'pull-request'] } }],
  [{ network: 'a.example b.example\n' }, { network: [{ host: 'a.example' }, { host: 'b.example' }] }],
  [{ 'allow-users': '- "@Ann"\n- bob # lead' }, { actors: { users: ['ann', 'bob'] } }],
  [{ 'allow-bot-users': '[a[bot], b[bot]]' }, { actors: { bots: ['a', 'b'] } }],
  [
    { mode: 'open-pr', labels: '- "a, b"\n- c', reviewers: '- ann\n- acme/core', assignees: "['bob']" },
    { labels: ['a, b', 'c'], reviewers: ['ann', 'acme/core'], assignees: ['bob'] },
  ],
])('%j is read as %j', async (inputs, typed) => {
  expect(await parse(inputs)).toMatchObject(typed)
})

test.each(['Ann Lee', '* ann', 'acme/core', 'ann@example.com'])('allow-users: %s lets nobody in', async (text) => {
  await expect(parse({ 'allow-users': text })).rejects.toThrow('`allow-users` has')
})

const text = (units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 5 })
const word = text('abZ9')
const ENTRIES = {
  'protected-paths': fc.tuple(word, fc.constantFrom('/', '.*', '/**/*.{a,b}')).map((parts) => parts.join('')),
  'context-file': word.map((name) => `${name}.md`),
  labels: fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join(' ')),
  'pass-env': word,
}
const list = fc.constantFrom(...Object.keys(ENTRIES)).chain((name) =>
  fc.record({
    name: fc.constant(name),
    entries: fc.array(ENTRIES[name], { minLength: 2, maxLength: 4 }),
    quote: fc.constantFrom('', '"', "'"),
    bullet: fc.constantFrom('', '- '),
    ending: fc.constantFrom('', ',', ' # why, and how', ', # why', '\n', '\n# a line of comment'),
  }),
)
const linesOf = ({ entries, quote, bullet, ending }) =>
  entries.flatMap((entry) => `${bullet}${quote}${entry}${quote}${ending}`.split('\n'))
const inBlock = (style, lines) => parseYaml(`list: ${style}\n${lines.map((line) => `  ${line}\n`).join('')}`).list

test('a list gives the same entries however it is typed and saved', async () => {
  await fc.assert(
    fc.property(list, fc.boolean(), fc.boolean(), (typed, isBracketed, isFromWindows) => {
      const lines = isBracketed ? ['[', ...linesOf({ ...typed, bullet: '' }), ']'] : linesOf(typed)
      const value = inBlock('|', lines)
      const saved = isFromWindows ? `\uFEFF${value.replaceAll('\n', '\r\n')}` : value
      expect(read(typed.name, saved)).toEqual(typed.entries)
    }),
  )
})

test('a folded block of globs or words gives the same entries, or is refused', async () => {
  await fc.assert(
    fc.property(list, fc.constantFrom('>', '>-'), (typed, style) => {
      fc.pre(/paths|env/.test(typed.name))
      let entries = typed.entries
      try {
        entries = read(typed.name, inBlock(style, linesOf(typed)))
      } catch (error) {
        expect(error.message).toMatch(/`\|`/)
      }
      expect(entries).toEqual(typed.entries)
    }),
  )
})

test('between quotes, a label or a path can hold anything', async () => {
  const entries = fc.array(
    text('a #,-[]{}"\'\\').filter((entry) => entry.trim() !== ''),
    { minLength: 1 },
  )
  await fc.assert(
    fc.property(fc.constantFrom('labels', 'context-file'), entries, (name, entries) => {
      expect(read(name, JSON.stringify(entries))).toEqual(entries)
      expect(read(name, entries.map((entry) => `- '${entry.replaceAll("'", "''")}'`).join('\n'))).toEqual(entries)
    }),
  )
})
