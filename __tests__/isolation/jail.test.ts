import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { Jail } from '../../src/isolation/jail.ts'
import { mountArguments } from '../../src/isolation/mounts.ts'
import { capture } from '../../src/process/command.ts'
import { runProcess } from '../../src/process/run.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { codexFolder } from '../support/codex.ts'
import { writeFiles } from '../support/git.ts'

test('more mounts than bwrap takes are refused, with the usual cause', () => {
  const mounts = Array.from({ length: 2_501 }, (_, index) => ({ kind: 'read-only', path: `/${index}` }))
  expect(() => mountArguments(mounts)).toThrow('nested repository')
})

test('deeper mounts come later, writable parents are pinned, and nothing is mounted inside a mask', () => {
  const mounts = [
    { kind: 'read-only', path: '/tmp/a/b' },
    { kind: 'mask', path: '/secret' },
    { kind: 'writable', path: '/secret' },
    { kind: 'read-only', path: '/secret/file' },
    { kind: 'writable', path: '/tmp' },
  ]

  expect(mountArguments(mounts).join(' ')).toBe(
    '--tmpfs /secret --bind-try /tmp /tmp --bind-try /tmp/a /tmp/a --ro-bind-try /tmp/a/b /tmp/a/b',
  )
})

test('a masked socket that goes just as the jail starts does not fail the command', async () => {
  const folder = temporaryFolder()
  writeFiles(folder, { socket: '', blank: '' })
  const mask = { kind: 'socket', path: join(folder, 'socket'), replacement: join(folder, 'blank') }
  const jail = new Jail(join(codexFolder(), 'codex-resources/bwrap'), [{ kind: 'read-only', path: '/' }, mask], {})
  const spawn = (argv, output) => {
    rmSync(mask.path, { force: true })
    return runProcess({ argv, env: {} }, { ...output, signal: new AbortController().signal })
  }

  const result = await capture((output) => jail.run({ argv: ['/bin/echo', 'ran'], cwd: '/' }, spawn, output))

  expect(result).toEqual({ exitCode: 0, stdout: 'ran', stderr: '' })
})
