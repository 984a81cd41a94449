import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { onCleanUp } from '../../__tests__/support/cleanup.ts'
import { Job } from '../../__tests__/support/job.ts'
import { run, say } from '../../__tests__/support/model.ts'
import { selfSigned } from '../../__tests__/support/tls-proxy.ts'
import { alternate, concluded, measured, row, seconds } from './measure.ts'

/** Toolchains and caches as they are on a runner: deep trees, wide folders, and many tools. Each is [folder, folders, files]. */
const HOME_LAYOUT = [
  ['.npm/_cacache/content-v2/sha512', 2_000, 100],
  ['go/pkg/mod/example.com', 1_000, 100],
  ['.cache/go-build', 256, 250],
  ['.m2/repository/org', 2_000, 25],
  ['.cache/ccache', 1, 50_000],
  ...Array.from({ length: 36 }, (_, tool) => [`.tool-${tool}`, 10, 100]),
]

async function largeHome() {
  const [empty, full] = [await Job.start(), await Job.start()]
  for (const [root, folders, files] of HOME_LAYOUT) {
    for (let index = 0; index < folders; index++) {
      const folder = join(full.home, root, `folder-${index}`)
      mkdirSync(folder, { recursive: true })
      for (let file = 0; file < files; file++)
        writeFileSync(join(folder, `${file}.json`), file < 30 ? '{"name":"a"}' : '')
    }
  }
  execFileSync('sync')
  const stepOf = (job) => async () => {
    job.model.will(say('Done.'))
    return concluded(await job.step({ prompt: 'Say done.' })).milliseconds
  }
  const times = await alternate(11, { empty: stepOf(empty), full: stepOf(full) })
  const added = times.full - times.empty
  row(
    'A home of 500,000 files (goal: adds 0.2 s at most)',
    `${seconds(times.full)} against ${seconds(times.empty)}`,
    added <= 200,
  )
}

/** Registries are reached over HTTPS. Plain HTTP on loopback is the hardest case, being no more than a copy in memory. */
async function throughProxy(scheme) {
  const megabyte = Buffer.alloc(1e6)
  const respond = (_, response) => Readable.from(Array(1_000).fill(megabyte)).pipe(response)
  const server =
    scheme === 'https' ? createSecureServer(selfSigned(['localhost']).options, respond) : createServer(respond)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onCleanUp(() => server.close())
  const host = `localhost:${server.address().port}`
  const job = await Job.start()
  let megabytes = 0
  /** The same curl, in the jail. */
  const download = (network, flags) => async () => {
    const command = `curl -sk -o /dev/null -w '%{size_download} %{time_total}' ${flags} ${scheme}://${host}`
    job.model.will(run(command), say('Done.'))
    const step = await measured(job.step({ prompt: 'Download.', network }))
    const [bytes, time] = job.model.toolOutputs[0].split(' ').map(Number)
    if (bytes !== 1e9) throw new Error(`The download ended after ${bytes} bytes.`)
    megabytes = Math.max(megabytes, step.megabytes)
    return time * 1000
  }
  const times = await alternate(5, { direct: download(true, ''), proxied: download(host, "-p --noproxy ''") })
  const share = times.direct / times.proxied
  const figures = `${seconds(times.proxied)} against ${seconds(times.direct)}: ${share.toFixed(2)} of the speed, ${megabytes} MB`
  if (scheme === 'http') row('  without TLS', figures)
  else row('1 GB through the proxy (goal: half the speed)', figures, share >= 0.5 && megabytes < 300)
}

export async function jail() {
  for (const scheme of ['https', 'http']) await throughProxy(scheme)
  await largeHome()
}
