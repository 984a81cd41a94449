// Leaves a scripted model running for a later step of the job, and prints its address as a step output.
// The model has Codex run one command, and answers with what that printed.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { Model, run, say } from '../__tests__/support/model.ts'

const LIFETIME_MS = 10 * 60_000

if (process.send) {
  const model = await Model.start()
  const answer = () => {
    setTimeout(process.exit, 5_000)
    return say(model.toolOutputs.at(-1))
  }
  model.will(run('git --version'), answer)
  setTimeout(process.exit, LIFETIME_MS)
  process.send(model.endpoint)
} else {
  const server = fork(import.meta.filename, { detached: true, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
  const [endpoint] = await once(server, 'message')
  console.log(`endpoint=${endpoint}`)
  server.disconnect()
  server.unref()
}
