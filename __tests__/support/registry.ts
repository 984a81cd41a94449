import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { sendJson, serve } from './server.ts'

const WINDOW_BYTES = 2 ** 20
const packages = new Map()

/** Served from memory, so that the registry takes little of the processor from what is being measured. */
function load(file) {
  if (!packages.has(file)) {
    const bytes = readFileSync(file)
    packages.set(file, { bytes, integrity: `sha512-${createHash('sha512').update(bytes).digest('base64')}` })
  }
  return packages.get(file)
}

/** An npm registry for @openai/codex. */
export class Registry {
  requests = []
  tags = {}
  /** When set, every request needs it as a bearer token. */
  token
  /** Each handles one download in place of the registry. */
  sabotage = []
  /** When set, downloads take as long as they would on such a line. */
  bitsPerSecond
  /** The files of other packages, by path. */
  others = {}
  #versions = new Map()

  static async start() {
    const registry = new Registry()
    registry.url = (await serve((request, response) => registry.#handle(request, response))).url
    return registry
  }

  publish(version, file, manifest = {}) {
    this.#versions.set(version, { file, manifest })
  }

  #manifest(version) {
    const { file, manifest } = this.#versions.get(version)
    const dist = {
      tarball: `${this.url}/@openai/codex/-/codex-${version}.tgz`,
      integrity: file && load(file).integrity,
    }
    return { name: '@openai/codex', ...manifest, version, dist }
  }

  #handle(request, response) {
    const path = decodeURIComponent(request.address.pathname)
    this.requests.push(path)
    if (this.token && request.headers.authorization !== `Bearer ${this.token}`) return sendJson(response, 401, {})

    if (path.slice(1) in this.others) return response.end(this.others[path.slice(1)])
    if (path === '/@openai/codex') {
      const versions = Object.fromEntries(
        [...this.#versions.keys()].map((version) => [version, this.#manifest(version)]),
      )
      return sendJson(response, 200, { name: '@openai/codex', 'dist-tags': this.tags, versions })
    }
    const [, download, described] = /^\/@openai\/codex\/(?:-\/codex-(.+)\.tgz|(.+))$/.exec(path) ?? []
    if (!this.#versions.has(download ?? described)) return sendJson(response, 404, {})
    if (described) return sendJson(response, 200, this.#manifest(described))

    const { bytes } = load(this.#versions.get(download).file)
    response.writeHead(200, { 'content-length': bytes.length })
    if (this.sabotage.length > 0) return this.sabotage.shift()(response, bytes)
    if (this.bitsPerSecond) return sendPaced(response, bytes, this.bitsPerSecond / 8_000)
    response.end(bytes)
  }
}

/** A line can't make up for the time that a slow reader has left it idle. */
async function sendPaced(response, bytes, bytesPerMs) {
  for (let sent = 0, last = performance.now(); sent < bytes.length && !response.destroyed; ) {
    await sleep(1)
    const now = performance.now()
    const size = Math.floor((now - last) * bytesPerMs)
    last = now
    if (response.writableLength > WINDOW_BYTES) continue
    response.write(bytes.subarray(sent, sent + size))
    sent += size
  }
  response.end()
}
