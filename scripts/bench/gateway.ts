// The gateway beside plain Codex, against one stand-in under OpenAI's name.
import { once } from 'node:events'
import { WebSocket } from 'ws'
import { API_KEY, Job } from '../../__tests__/support/job.ts'
import { run, say } from '../../__tests__/support/model.ts'
import { asOpenAi, plainCodex } from '../../__tests__/support/openai.ts'
import { startGateway } from '../../src/gateway/gateway.ts'
import { readText, send } from '../../src/net/http.ts'
import { alternate, concluded, measured, row } from './measure.ts'

const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`

export async function gateway() {
  await uploads()
  await latency()
  await memory()
}

async function uploads() {
  async function bytesOf(start) {
    const job = await Job.start()
    const { proxy, step } = await asOpenAi(job)
    const connections = []
    proxy.server.on('connection', (connection) => connections.push(connection))
    job.model.will(...Array.from({ length: 50 }, (_, index) => run(`seq ${index}00 ${index + 3}00`)), say('Done.'))
    await start(job, step)
    return connections.reduce((sum, { bytesRead }) => sum + bytesRead, 0)
  }
  const plain = await bytesOf((job) => plainCodex(job))
  const ours = await bytesOf(async (_, step) => concluded(await step()))
  const figures = `${kilobytes(ours)} / plain Codex ${kilobytes(plain)} = ${(ours / plain).toFixed(2)}x (at most 1.1x)`
  row('bytes uploaded for 50 tool calls', figures, ours <= 1.1 * plain)
}

/** A call as it is half way through such a run: only what is new on a socket, and the history over HTTP. */
async function latency() {
  const { model } = await Job.start({ checkout: false })
  model.otherwise = say('Done.')
  const provider = { supports_websockets: true }
  const gateway = await startGateway(
    { credential: { kind: 'key', key: API_KEY }, endpoint: model.endpoint, provider },
    { deadline: Number.POSITIVE_INFINITY, ready: () => Promise.resolve(), onFailure: console.error },
  )
  const headers = { authorization: `Bearer ${gateway.token}` }
  const output = { type: 'function_call_output', call_id: 'call', output: 'a line of output\n'.repeat(250) }
  const call = { type: 'function_call', call_id: 'call', name: 'exec_command', arguments: '{}' }
  const request = (calls) =>
    JSON.stringify({ type: 'response.create', input: Array(calls).fill([call, output]).flat() })

  const transports = {
    async socket(url) {
      const socket = new WebSocket(url, { headers })
      await once(socket, 'open')
      const body = request(1)
      let done
      socket.on('message', (data) => data.includes('response.completed') && done())
      return () =>
        new Promise((resolve) => {
          done = resolve
          socket.send(body)
        })
    },
    HTTP(url) {
      const options = { method: 'POST', headers, body: request(30), signal: new AbortController().signal }
      return async () => readText(await send(new URL(url), options))
    },
  }
  const timed = (call) => async () => {
    const start = performance.now()
    await call()
    return performance.now() - start
  }
  for (const [name, connect] of Object.entries(transports)) {
    const { direct, relayed } = await alternate(200, {
      direct: timed(await connect(model.endpoint)),
      relayed: timed(await connect(`${gateway.url}/responses`)),
    })
    row(`time added to a call, ${name}`, `${(relayed - direct).toFixed(1)} ms (under 5 ms)`, relayed - direct < 5)
  }
  gateway.close()
}

async function memory() {
  for (const transport of ['socket', 'HTTP']) {
    const job = await Job.start()
    const { step } = await asOpenAi(job)
    if (transport === 'HTTP') job.model.refuseSocket = () => 426
    const thought = { type: 'reasoning', summary: [], encrypted_content: 'x'.repeat(15e6) }
    job.model.will([thought, thought, run('true')], say('Done.'))
    const { megabytes } = await measured(step())
    row(`memory with two events of 15 MB, ${transport}`, `${megabytes} MB (under 300 MB)`, megabytes < 300)
  }
}
