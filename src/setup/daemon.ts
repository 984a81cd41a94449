import { spawn } from 'node:child_process'
import { json } from 'node:stream/consumers'
import type { Runner } from '../actions/job.ts'
import { Failure } from '../failure.ts'
import { type Gateway, startGateway } from '../gateway/gateway.ts'
import type { GatewaySettings } from '../gateway/relay.ts'
import { isRunning } from '../process/kill.ts'
import { startupEnvironment } from '../process/restart.ts'
import { secrets } from '../secrets/redactor.ts'

const DAEMON_VARIABLES = /^((https?|no)_proxy|ACTIONS_ID_TOKEN_REQUEST_\w+)$/i

export type GatewayAddress = Pick<Gateway, 'url' | 'token' | 'provider'>

interface DaemonOptions {
  settings: GatewaySettings
  jobPid: number
  env: NodeJS.ProcessEnv
}

/** Starts the gateway in a process of its own, which lasts as long as the job. Its secrets go through a pipe. */
export async function startDaemon(runner: Runner, settings: GatewaySettings): Promise<GatewayAddress> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => DAEMON_VARIABLES.test(name)))
  const daemon = spawn(process.execPath, ['--disable-sigusr1', runner.actionEntry, 'serve'], {
    env: startupEnvironment(),
    cwd: runner.actionFolder,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
  })
  daemon.stdin?.end(JSON.stringify({ settings, jobPid: runner.jobPid, env } satisfies DaemonOptions))
  return new Promise((resolve, reject) => {
    daemon.on('message', (address) => {
      daemon.disconnect()
      daemon.unref()
      resolve(address as GatewayAddress)
    })
    daemon
      .on('error', reject)
      .on('exit', (code) =>
        reject(new Failure('error', `The gateway exited with code ${code} as it started. Run the job again.`)),
      )
  })
}

export async function serveGateway(): Promise<void> {
  const { settings, jobPid, env } = (await json(process.stdin)) as DaemonOptions
  Object.assign(process.env, env)
  if (settings.credential.kind === 'key') secrets.add(settings.credential.key)

  // A failure is the reply to that one request, and the gateway goes on serving.
  const { url, token, provider } = await startGateway(settings, {
    deadline: Number.POSITIVE_INFINITY,
    ready: () => Promise.resolve(),
    onFailure: () => {},
  })
  process.send?.({ url, token, provider } satisfies GatewayAddress)
  setInterval(() => isRunning(jobPid) || process.kill(process.pid), 250)
}
