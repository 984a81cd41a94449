import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parse } from 'smol-toml'
import { execArguments, sandboxFlags } from '../../src/codex/arguments.ts'
import { toToml } from '../../src/codex/config.ts'
import { withSettings } from '../../src/setup/launcher.ts'

const USUAL = {
  version: '0.177.4',
  sandboxFlags: sandboxFlags({ sandbox: 'workspace-write' }, false),
  workingDirectory: '/work',
  extraArgs: [],
  untrustedFolders: [],
}
const line = (changes) => execArguments({ ...USUAL, ...changes }).join(' ')

test.each([
  [
    'the user’s settings override the defaults, but not the gateway',
    { extraArgs: ['--config=x=1'], gatewayUrl: 'http://g' },
    /analytics.*--config=x=1.*model_provider=/,
  ],
  [
    'a subcommand comes after every flag',
    { thread: { verb: 'resume', id: 'id' }, schemaFile: '/s' },
    /--cd \/work.*--output-schema \/s.*sandbox_mode.* resume id -$/,
  ],
  [
    'a profile replaces the sandbox',
    { sandboxFlags: sandboxFlags({ profile: ':workspace' }, false) },
    /^(?!.*sandbox).*default_permissions=":workspace"/,
  ],
  [
    '--approve-for-me replaces the approval policy',
    { extraArgs: ['--approve-for-me'] },
    /^(?!.*(--sandbox|approval_policy))/,
  ],
])('%s', (_, changes, pattern) => {
  expect(line(changes)).toMatch(pattern)
})

test('any effort or folder stays one TOML value', async () => {
  await fc.assert(
    fc.property(fc.string({ minLength: 1, unit: fc.constantFrom(...'a."\'\\\n={}# é🦆') }), (text) => {
      const args = execArguments({ ...USUAL, effort: text, untrustedFolders: [text] })
      const config = parse(args.filter((_, index) => args[index - 1] === '-c').join('\n'))

      expect([config.model_reasoning_effort, Object.keys(config.projects)]).toEqual([text, [text]])
    }),
  )
})

test.each([
  ['exec go', 'OURS exec go'],
  ['-c a exec -c b go', '-c a exec OURS -c b go'],
  ['sandbox -- sh -c x', 'OURS sandbox -- sh -c x'],
])('after mode: setup, `codex %s` runs as `codex %s`', (given, run) => {
  expect(withSettings(given.split(' '), ['OURS']).join(' ')).toBe(run)
})

test('any path stays one key of a profile', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a/."\'\\\n={},# é🦆') }), (path) => {
      const profile = { filesystem: { [path]: 'deny' }, network: { enabled: true } }

      expect(parse(`profile=${toToml(profile)}`)).toEqual({ profile })
    }),
  )
})
