import { spawn } from 'node:child_process'
import { json } from 'node:stream/consumers'
import { Failure } from '../failure.ts'
import { type GatewaySettings, startGateway } from '../gateway/gateway.ts'
import { useProxyFromEnvironment } from '../net/http.ts'
import type { Job } from '../runner/job.ts'
import { isRunning } from '../runner/process.ts'
import { startupEnvironment } from '../safety/clean-process.ts'
import { secrets } from '../safety/secrets.ts'

const NEEDED = /^((https?|no)_proxy|ACTIONS_ID_TOKEN_REQUEST_\w+)$/i

export interface GatewayAddress {
  url: string
  token: string
}

interface Orders {
  settings: GatewaySettings
  jobPid: number
  env: NodeJS.ProcessEnv
}

/** Starts the gateway in a process of its own, which lasts as long as the job. Its secrets go through a pipe. */
export async function startDaemon(job: Job, settings: GatewaySettings): Promise<GatewayAddress> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => NEEDED.test(name)))
  const daemon = spawn(process.execPath, ['--disable-sigusr1', job.entry, 'serve'], {
    env: startupEnvironment(),
    cwd: job.bundle,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
  })
  daemon.stdin?.end(JSON.stringify({ settings, jobPid: job.pid, env } satisfies Orders))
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

export async function serve(): Promise<void> {
  const { settings, jobPid, env } = (await json(process.stdin)) as Orders
  Object.assign(process.env, env)
  useProxyFromEnvironment()
  if (settings.credential.kind === 'key') secrets.add(settings.credential.key)

  // Each caller gets its failure as the reply, and the next may fare better.
  const { url, token } = await startGateway(settings, {
    deadline: Number.POSITIVE_INFINITY,
    opens: Promise.resolve(),
    onFailure: () => {},
  })
  process.send?.({ url, token } satisfies GatewayAddress)
  setInterval(() => isRunning(jobPid) || process.kill(process.pid), 250)
}
