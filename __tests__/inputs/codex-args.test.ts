import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { join } from 'shlex'
import { splitWords } from '../../src/inputs/codex-args.ts'
import { parse } from '../support/inputs.ts'

const passedOn = async (args) => (await parse({ 'codex-args': args })).flags.flatMap(({ words }) => words)

test.each([
  ['--ephemeral --json --skip-git-repo-check', ['--ephemeral']],
  [`-c 'a.b="$HOME *"'\r\n--enable x`, ['--config=a.b="$HOME *"', '--enable=x']],
  ['["--config", "a=1", "-pci"]', ['--config=a=1', '--profile=ci']],
  ['--from-the-future soon --and-this', ['--from-the-future=soon', '--and-this']],
])('%j is passed on as %j', async (args, words) => {
  expect(await passedOn(args)).toEqual(words)
})

test.each([
  ['-sread-only -m=big', { permissions: { sandbox: 'read-only' }, model: 'big', flags: [] }],
  ['--dangerously-bypass-approvals-and-sandbox', { permissions: { sandbox: 'danger-full-access' }, network: 'all' }],
  [
    `-c 'model_reasoning_effort="high"' -c sandbox_workspace_write.network_access=true`,
    { effort: 'high', network: 'all' },
  ],
  ['-o out.md --cd .', { outputFile: expect.stringMatching(/^\/.*\/out\.md$/) }],
])('%j acts as its input', async (args, typed) => {
  expect(await parse({ 'codex-args': args })).toMatchObject(typed)
})

test.each([
  ['--full-auto', {}, /Remove it: `sandbox: workspace-write`/],
  ['resume --last', {}, /subcommand `resume`/],
  ['--ephemeral "do it"', {}, /A prompt goes in `prompt`/],
  ['--model', {}, /needs a value/],
  ['"unclosed', {}, /`codex-args` can't be used/],
  ['[1]', {}, /strings only/],
  ['--model a', { model: 'b' }, /`--model` in `codex-args` repeats `model`/],
  ['-s wide', {}, /`--sandbox` in `codex-args` is "wide"/],
  ['--image nowhere.png', {}, /does not exist/],
  ['--oss', {}, /off the gateway/],
  ['-c model_provider=other', {}, /off the gateway/],
  ['-c model_providers.codex-exec-action.base_url=x', {}, /off the gateway/],
  ['--yolo', { 'safety-strategy': 'read-only' }, /would widen/],
  ['--add-dir .', { 'safety-strategy': 'read-only' }, /would widen/],
  ['--approve-for-me', { sandbox: 'read-only' }, /always uses the workspace-write/],
  ['--worktree', { mode: 'generate-fix' }, /taken from the checkout/],
  ['--ephemeral', { mode: 'generate-fix' }, /no thread for a second attempt/],
])('%j is refused beside %j', async (args, inputs, message) => {
  await expect(parse({ 'codex-args': args, ...inputs })).rejects.toThrow(message)
})

test('any words survive both spellings, with nothing expanded', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab $*~`"\'\\;=\n🦆[') })

  await fc.assert(
    fc.property(fc.array(word), (rest) => {
      const words = ['-c', ...rest]
      expect([splitWords(JSON.stringify(words)), splitWords(join(words))]).toEqual([words, words])
    }),
  )
})
