import { spawn } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { GIT_ENV, gitIn } from '../git.ts'

/** The path in one side of a diff's header, which git quotes if it has odd characters. */
const pathIn = (side) => (side.startsWith('"') ? JSON.parse(side) : side).slice(2)

/** The bare repository behind the stand-in for GitHub. */
export class Repository {
  constructor(folder) {
    this.folder = folder
    gitIn('/')('init', '--quiet', '--bare', '--initial-branch=main', '--template=', folder)
    this.git = gitIn(folder)
    for (const key of [
      'uploadpack.allowFilter',
      'uploadpack.allowAnySHA1InWant',
      'http.receivepack',
      'core.logAllRefUpdates',
    ])
      this.git('config', key, 'true')
  }

  resolve(name) {
    try {
      return this.git('rev-parse', '--verify', '--quiet', `${name}^{commit}`)
    } catch {
      return undefined
    }
  }

  /** Commits files, null for a deletion, to a branch that starts at `from` if it is new. */
  commit(branch, files, { message = 'Change files', from = 'main', times = 1 } = {}) {
    const parent = this.resolve(`refs/heads/${branch}`) ?? this.resolve(from)
    const data = (content) =>
      Buffer.concat([Buffer.from(`data ${Buffer.byteLength(content)}\n`), Buffer.from(content), Buffer.from('\n')])
    const changes = Object.entries(files).flatMap(([path, content]) =>
      content === null
        ? [`D ${path}\n`]
        : [`M ${content.mode ?? '100644'} inline ${path}\n`, data(content.text ?? content)],
    )
    const commits = Array.from({ length: times }, (_, index) => [
      `commit refs/heads/${branch}\ncommitter maintainer <maintainer@example.com> ${Math.floor(Date.now() / 1000) - 3600} +0000\n`,
      data(times > 1 ? `${message} ${index + 1}` : message),
      index === 0 && parent ? `from ${parent}\n` : '',
      ...(index === 0 ? changes : []),
    ])
    this.git('fast-import', '--quiet', { input: Buffer.concat(commits.flat().map((part) => Buffer.from(part))) })
    return this.resolve(`refs/heads/${branch}`)
  }

  /** As a rule of GitHub's does, for the refs that match `pattern`. */
  refusePushes(pattern, reason, { once = false } = {}) {
    const hook = join(this.folder, 'hooks/pre-receive')
    const script = `#!/bin/sh\ngrep -q '${pattern}' || exit 0\necho '${reason}' >&2\n${once ? 'rm "$0"' : ''}\nexit 1\n`
    mkdirSync(dirname(hook), { recursive: true })
    writeFileSync(hook, script, { mode: 0o755 })
  }

  read(commit, path) {
    return this.git('show', `${commit}:${path}`)
  }

  branches() {
    return this.git('for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads').split('\n')
  }

  commits(...range) {
    const records = this.git('log', '-z', '--format=%H %cI %B', ...range)
      .split('\0')
      .filter(Boolean)
    return records.map((record) => {
      const [, sha, date, message] = /^(\S+) (\S+) (.*)/s.exec(record)
      return { sha, author: { login: 'maintainer' }, commit: { message: message.trimEnd(), committer: { date } } }
    })
  }

  /** The changed files, as GitHub's API lists them. */
  files(base, head) {
    const sections = this.git('diff', '--find-renames', `${base}...${head}`)
      .split(/^diff --git /m)
      .slice(1)
    return sections.map((section) => {
      const [previous, filename] = /^("?a\/.*) ("?b\/.*)/.exec(section).slice(1).map(pathIn)
      const patch = /^@@[\s\S]*/m.exec(section)?.[0].replace(/\n$/, '')
      const status = /^new file/m.test(section)
        ? 'added'
        : /^deleted file/m.test(section)
          ? 'removed'
          : previous === filename
            ? 'modified'
            : 'renamed'
      const changes = patch?.match(/^[+-]/gm).length ?? 0
      return {
        filename,
        status,
        changes,
        ...(status === 'renamed' && { previous_filename: previous }),
        ...(patch?.length < 500_000 && { patch }),
      }
    })
  }

  /** Serves git's own protocol through `git http-backend`. */
  serve(request, response, path) {
    const env = {
      ...GIT_ENV,
      GIT_PROJECT_ROOT: this.folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      PATH_INFO: path,
      QUERY_STRING: request.address.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    }
    const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] })
    backend.stdin.on('error', () => {}).end(request.body)
    let head = Buffer.alloc(0)
    backend.stdout.on('data', function readHead(chunk) {
      head = Buffer.concat([head, chunk])
      const end = head.indexOf('\r\n\r\n')
      if (end === -1) return
      response.writeHead(
        200,
        Object.fromEntries(
          head
            .subarray(0, end)
            .toString()
            .split('\r\n')
            .map((line) => line.split(': ')),
        ),
      )
      response.write(head.subarray(end + 4))
      backend.stdout.off('data', readHead).on('data', (more) => response.write(more))
    })
    backend.on('close', () => response.end())
  }
}
