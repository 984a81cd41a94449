// A step that finds Codex in the tool cache needs none of this, so it is a chunk of its own.
import { createReadStream, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import maxSatisfying from 'semver/ranges/max-satisfying.js'
import validRange from 'semver/ranges/valid.js'
import * as log from '../actions/log.ts'
import type { Step } from '../actions/step.ts'
import { Failure, messageOf } from '../failure.ts'
import { type Reply, readText, send } from '../net/http.ts'
import { backoff, retry } from '../net/retry.ts'
import { formatDuration } from '../text/format.ts'
import type { Npm } from './npm.ts'
import { unpack } from './unpack.ts'
import { EXACT_VERSION, isAtLeast, OLDEST_VERSION } from './versions.ts'

const PACKAGE = '@openai/codex'

interface Dist {
  tarball?: string
  integrity?: string
}

/**
 * The npm registry, reached in two ways because neither can serve alone. Plain requests need no npm on the machine,
 * and let the download overlap the unpacking. Only npm itself knows a mirror's credentials, certificates and proxy.
 */
export class Registry {
  readonly #step: Step
  readonly #npm: Npm

  constructor(step: Step, npm: Npm) {
    this.#step = step
    this.#npm = npm
  }

  async resolve(wanted: string): Promise<string> {
    if (EXACT_VERSION.test(wanted)) return wanted
    const { versions, tags } = await this.#directOrThroughNpm(
      async () => {
        const packument = JSON.parse(await readText(await this.#get(PACKAGE.replace('/', '%2f'))))
        return { versions: Object.keys(packument.versions), tags: packument['dist-tags'] as Record<string, string> }
      },
      async () => {
        const view = await this.#view(PACKAGE, 'versions', 'dist-tags')
        return { versions: [view.versions].flat() as string[], tags: view['dist-tags'] as Record<string, string> }
      },
    )
    const releases = versions.filter((version) => !/-(linux|darwin|win32)-/.test(version))
    const version = Object.hasOwn(tags, wanted) ? tags[wanted] : validRange(wanted) && maxSatisfying(releases, wanted)
    if (!version || !EXACT_VERSION.test(version) || !isAtLeast(version, OLDEST_VERSION)) {
      throw new Failure(
        'install',
        `\`codex-version\`: "${wanted}" matches no release of Codex from ${OLDEST_VERSION} up. Leave it out to get the tested release.`,
      )
    }
    return version
  }

  /** Puts the package's files in `folder`. Without a built-in `integrity`, the registry's own is checked. */
  async download(version: string, integrity: string | undefined, folder: string): Promise<void> {
    const { signal, scratch } = this.#step
    const start = Date.now()
    await this.#directOrThroughNpm(
      async () => {
        const dist: Dist = integrity
          ? { integrity }
          : JSON.parse(await readText(await this.#get(`${PACKAGE.replace('/', '%2f')}/${version}`))).dist
        await unpack(
          await this.#get(dist.tarball ?? `${PACKAGE}/-/codex-${version}.tgz`),
          dist.integrity,
          folder,
          signal,
        )
      },
      async () => {
        const spec = `${PACKAGE}@${version}`
        const expected = integrity ?? ((await this.#view(spec, 'dist', 'name')).dist as Dist).integrity
        const file = join(scratch, basename(await this.#npm.run('pack', spec)))
        await unpack(createReadStream(file), expected, folder, signal).finally(() => rmSync(file))
      },
    )
    log.info(`Installed Codex ${version} in ${formatDuration(Date.now() - start)}.`)
  }

  async #directOrThroughNpm<T>(direct: () => Promise<T>, throughNpm: () => Promise<T>): Promise<T> {
    const { signal } = this.#step
    const isTransient = (error: unknown) => !(error instanceof Failure || error instanceof PermanentHttpError)
    try {
      return await retry(direct, (error, failures) => (isTransient(error) ? backoff(failures, 3) : undefined), signal)
    } catch (error) {
      signal.throwIfAborted()
      if (error instanceof Failure) throw error
      log.info(`A plain request to the registry failed (${messageOf(error)}), so npm takes over.`)
      return throughNpm().catch((npmError) => {
        if (npmError instanceof Failure) throw npmError
        throw new Failure(
          'install',
          `Codex could not be downloaded: ${messageOf(error)}. Check \`codex-version\`, and that this runner can reach its npm registry (\`npm_config_registry\`).\n${messageOf(npmError)}`,
        )
      })
    }
  }

  async #get(path: string): Promise<Reply> {
    let url = new URL(path, await this.#npm.registry)
    for (let hops = 0; ; hops++) {
      const headers = {
        accept: path.endsWith('codex') ? 'application/vnd.npm.install-v1+json, application/json' : '*/*',
      }
      const reply = await send(url, { headers, signal: this.#step.signal, idleMs: 30_000 })
      if (reply.statusCode === 200) return reply
      reply.resume()
      const isTransient = reply.statusCode >= 500 || reply.statusCode === 429
      if (!reply.headers.location || hops === 5)
        throw new (isTransient ? Error : PermanentHttpError)(
          `${url.host} answered ${reply.statusCode} for ${url.pathname}`,
        )
      url = new URL(reply.headers.location, url)
    }
  }

  async #view(spec: string, ...fields: string[]): Promise<Record<string, unknown>> {
    return [JSON.parse(await this.#npm.run('view', spec, ...fields, '--json'))].flat()[0]
  }
}

/** An answer that asking again won't change. */
class PermanentHttpError extends Error {}
