import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { capture } from '../../src/runner/process.ts'
import { Jail } from '../../src/safety/jail.ts'
import { mountArguments } from '../../src/safety/mounts.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { codexFolder } from '../support/codex.ts'
import { writeFiles } from '../support/git.ts'

test('deeper mounts come later, writable parents are pinned, and nothing is mounted inside a cover', () => {
  const mounts = [
    { kind: 'read-only', path: '/tmp/a/b' },
    { kind: 'cover', path: '/secret' },
    { kind: 'writable', path: '/secret' },
    { kind: 'read-only', path: '/secret/file' },
    { kind: 'writable', path: '/tmp' },
  ]

  expect(mountArguments(mounts).join(' ')).toBe(
    '--tmpfs /secret --bind-try /tmp /tmp --bind-try /tmp/a /tmp/a --ro-bind-try /tmp/a/b /tmp/a/b',
  )
})

test('a covered socket that goes just as the jail starts does not fail the command', async () => {
  const folder = temporaryFolder()
  writeFiles(folder, { socket: '', blank: '' })
  const cover = { kind: 'cover', path: join(folder, 'socket'), standIn: join(folder, 'blank') }
  const jail = new Jail(join(codexFolder(), 'codex-resources/bwrap'), [{ kind: 'read-only', path: '/' }, cover], false)
  const command = jail.wrap(['/bin/echo', 'ran'], { cwd: '/' }, (argv) => ({ argv, env: {} }))
  rmSync(cover.path)

  expect(await capture(command, new AbortController().signal)).toEqual({ exitCode: 0, stdout: 'ran', stderr: '' })
})
