import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { expect } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { onCleanUp } from '../support/cleanup.ts'
import { startPostgres } from '../support/postgres.ts'
import { serve } from '../support/server.ts'
import { waitFor } from '../support/step.ts'
import { expectToWork, startRunner } from './runner.ts'

async function freePort() {
  const { server, port } = await serve(() => {})
  await once(server.close(), 'close')
  return port
}

const ping = (port) => spawnSync('redis-cli', ['-p', port, 'ping'], { encoding: 'utf8' }).stdout

async function startRedis() {
  const port = await freePort()
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], { stdio: 'ignore' })
  onCleanUp(() => server.kill())
  await waitFor(() => ping(port) === 'PONG\n')
  return port
}

testAsRoot('PostgreSQL on a listed port answers, and Redis on another is out of reach', async () => {
  const runner = await startRunner({
    'test.sql': `create table if not exists runs (sum int);
insert into runs values (2 + 3) returning 'sum is ' || sum;`,
  })
  const [postgres, redis] = [await freePort(), await startRedis()]
  startPostgres((command) => runner.machine.run(command), 'guest', postgres)
  const psql = `psql -h localhost -p ${postgres} -U postgres -At -v ON_ERROR_STOP=1`

  await expectToWork(
    runner,
    `${psql} -f test.sql; redis-cli -p ${redis} ping || true`,
    ['sum is 5', `Could not connect to Redis at 127.0.0.1:${redis}: Connection refused`],
    { inputs: { network: `localhost:${postgres}` } },
  )

  expect(runner.machine.run(`${psql} -c 'select count(*) from runs'`)).toBe('3')
  expect(ping(redis)).toBe('PONG\n')
})
