import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../cleanup.ts'
import { sendJson } from '../server.ts'

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')
export const RUNTIME_TOKEN = `${encode({ alg: 'none' })}.${encode({ scp: 'Actions.Results:run-1:job-1' })}.cnVudGltZS1zaWduYXR1cmU`

const digestOf = (zip) => `sha256:${createHash('sha256').update(zip).digest('hex')}`
const python = (args, input) => execFileSync('python3', ['-I', '-S', ...args], { input })
const WRITE_ZIP = `
import base64, json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    for name, content in json.load(sys.stdin): archive.writestr(name, bytes(content) if type(content) is int else base64.b64decode(content))`

/** The service that @actions/artifact talks to. */
export class Artifacts {
  stored = new Map()
  #uploads = new Map()
  #ids = 700

  /** An artifact's files, by name. */
  open(name = 'codex-fix') {
    const folder = temporaryFolder()
    writeFileSync(join(folder, 'artifact.zip'), this.stored.get(name).zip)
    python(['-m', 'zipfile', '--extract', join(folder, 'artifact.zip'), join(folder, 'files')])
    return Object.fromEntries(
      readdirSync(join(folder, 'files')).map((file) => [file, readFileSync(join(folder, 'files', file))]),
    )
  }

  manifest(name) {
    return JSON.parse(this.open(name)['fix.json'])
  }

  /** Stores files as an artifact, as any step of the run could. `{ zeros }` stands for that many. */
  put(files, name = 'codex-fix') {
    const entries = Object.entries(files).map(([file, content]) => [
      file,
      content.zeros ?? Buffer.from(content).toString('base64'),
    ])
    const archive = join(temporaryFolder(), 'artifact.zip')
    python(['-c', WRITE_ZIP, archive], JSON.stringify(entries))
    const zip = readFileSync(archive)
    this.stored.set(name, { id: ++this.#ids, zip, digest: digestOf(zip) })
  }

  handle(request, response, url) {
    const { pathname, searchParams } = request.address
    const name = decodeURIComponent(pathname.split('/').at(-1))
    if (pathname.startsWith('/blob/')) {
      if (request.method === 'GET')
        return response.writeHead(200, { 'content-type': 'application/zip' }).end(this.stored.get(name).zip)
      const upload = this.#uploads.get(name)
      if (searchParams.get('comp') === 'block') upload.blocks.set(searchParams.get('blockid'), request.body)
      else
        upload.zip = Buffer.concat(
          [...request.body.toString().matchAll(/<Latest>(.*?)</g)].map(([, id]) => upload.blocks.get(id)),
        )
      return response.writeHead(201).end()
    }
    if (request.headers.authorization !== `Bearer ${RUNTIME_TOKEN}`)
      return sendJson(response, 401, { msg: 'bad token' })
    sendJson(response, ...this.#call(name, JSON.parse(request.body), url))
  }

  #call(method, body, url) {
    const blobUrl = `${url}/blob/container/${encodeURIComponent(body.name)}?sig=signature`
    switch (method) {
      case 'CreateArtifact':
        if (this.stored.has(body.name))
          return [409, { code: 'already_exists', msg: 'an artifact with this name already exists on the workflow run' }]
        this.#uploads.set(body.name, { blocks: new Map() })
        return [200, { ok: true, signed_upload_url: blobUrl }]
      case 'FinalizeArtifact':
        this.stored.set(body.name, { id: ++this.#ids, zip: this.#uploads.get(body.name).zip, digest: body.hash })
        return [200, { ok: true, artifact_id: String(this.#ids) }]
      case 'ListArtifacts': {
        const matching = [...this.stored].filter(
          ([name, { id }]) => name === (body.name_filter ?? name) && id === Number(body.id_filter ?? id),
        )
        const ids = { workflow_run_backend_id: 'run-1', workflow_job_run_backend_id: 'job-1' }
        return [
          200,
          {
            artifacts: matching.map(([name, { id, zip, digest }]) => ({
              ...ids,
              database_id: String(id),
              name,
              size: String(zip.length),
              digest,
            })),
          },
        ]
      }
      case 'GetSignedArtifactURL':
        return [200, { signed_url: blobUrl }]
      case 'DeleteArtifact': {
        const { id } = this.stored.get(body.name)
        this.stored.delete(body.name)
        return [200, { ok: true, artifact_id: String(id) }]
      }
    }
  }
}
