import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test } from '@jest/globals'
import { withListeners } from '../../src/isolation/network/listeners.ts'
import { onCleanUp } from '../support/cleanup.ts'

test('if the action is gone before it has the listeners, the command never starts and nothing waits', async () => {
  const addresses = [{ host: '127.0.0.1', port: 0 }]
  const { argv } = withListeners(['echo', 'started'], [], { input: '', readsInputFirst: false })
  const child = spawn(argv[0], argv.slice(1), { stdio: ['ipc', 'pipe', 'ignore'], detached: true })
  onCleanUp(() => child.exitCode === null && process.kill(-child.pid, 'SIGKILL'))

  child.send({ addresses, input: '\n' }, () => child.disconnect())

  const [output] = await Promise.all([text(child.stdout), once(child, 'exit')])
  expect(output).toBe('')
}, 10_000)
