import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { temporaryFolder } from '../cleanup.ts'
import { sendJson, serve } from '../server.ts'
import { Artifacts } from './artifacts.ts'
import { Clock } from './clock.ts'
import { page, Reply } from './reply.ts'
import { Repository } from './repository.ts'
import { ROUTES } from './routes.ts'

export const GITHUB_TOKEN = 'ghs_madeUpInstallationToken0123456789abcd'
export const REPOSITORY = 'acme/widgets'
export const BASIC_AUTH = Buffer.from(`x-access-token:${GITHUB_TOKEN}`).toString('base64')

const MATCHERS = ROUTES.map(([route, permission, handler]) => {
  const pattern = new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`)
  return { route, permission, handler, pattern }
})

const ENTERPRISE_PATH = /^\/api(?:\/v3(?!\/graphql)|(?=\/graphql$))(\/.*)/

/** A stand-in for GitHub: its APIs, its git server and its artifact service, on one port. */
export class GitHub {
  /** The token's permissions. */
  permissions = { actions: 'write', contents: 'write', issues: 'write', 'pull-requests': 'write' }
  fullName = REPOSITORY
  login = 'github-actions[bot]'
  isPrivate = false
  /** Its APIs are then under /api/v3 and at /api/graphql, and nowhere else. */
  isEnterpriseServer = false
  /** Where artifacts are stored, if not at `url`. */
  blobUrl = undefined
  mayCreatePullRequests = true
  access = { maintainer: 'write', visitor: 'read' }
  bots = []
  /** The repository's labels, where a test cares. */
  existingLabels = undefined
  pulls = []
  issues = []
  comments = []
  reviews = []
  reviewComments = []
  /** Each is the id of a post, or the number of an issue, and the reaction. */
  reactions = []
  releases = []
  jobs = []
  /** When an issue's or pull request's description was last edited, by its number. */
  editedAt = {}
  clock = new Clock()
  /** Well after what a test sets up, unless it advances the clock. */
  runCreatedAt = '2027-01-01T12:00:00Z'
  artifacts = new Artifacts()
  /** Every call, as "METHOD /path". */
  calls = []
  /** Sees each call first. It may return a Reply, or 'lose-reply' for a call that takes effect and then fails. */
  intercept = () => undefined
  #ids = 100
  #files = new Map()
  #heads = new WeakMap()

  static async start(files = { 'README.md': 'A sample.\n' }) {
    const github = new GitHub()
    const { url, port } = await serve((request, response) => github.handle(request, response))
    const storage = await serve((request, response) => github.#serveLog(request, response))
    // The artifact client takes no other name for a server that is not github.com.
    Object.assign(github, { url, serverUrl: `http://github.localhost:${port}`, storageUrl: storage.url })
    github.repository = new Repository(join(temporaryFolder(), 'widgets.git'))
    github.repository.commit('main', files, { message: 'Start' })
    return github
  }

  get isApp() {
    return this.login.endsWith('[bot]')
  }

  now() {
    return this.clock.now()
  }

  /** The pull request or issue with this number. */
  subject(number) {
    return [...this.pulls, ...this.issues].find((subject) => subject.number === number)
  }

  /** Records activity on a pull request or issue, and returns its time. */
  touch(number, time = this.clock.advance()) {
    const subject = this.subject(number)
    if (subject && time > (subject.updated_at ?? '')) subject.updated_at = time
    return time
  }

  post(fields, time = this.clock.advance()) {
    const id = ++this.#ids
    const post = {
      id,
      user: { login: this.login },
      html_url: `${this.serverUrl}/${REPOSITORY}/posts/${id}`,
      created_at: time,
      updated_at: time,
      ...fields,
    }
    this.touch(post.number, post.updated_at)
    // The thread's number is for the stand-in's own look-ups. GitHub does not send it.
    return Object.defineProperty(post, 'number', { enumerable: false })
  }

  comment(number, fields) {
    this.comments.push(this.post({ number, ...fields }))
    return this.comments.at(-1)
  }

  editComment(id, fields) {
    const comment = this.comments.find((comment) => comment.id === id)
    return Object.assign(comment, fields, { updated_at: this.touch(comment.number) })
  }

  /** Edits a pull request or issue. Only a new description counts for `editedAt`. */
  edit(number, fields) {
    const subject = this.subject(number)
    const time = this.touch(number)
    if ('body' in fields && fields.body !== subject.body) this.editedAt[number] = time
    return Object.assign(subject, fields)
  }

  openPull(fields) {
    const time = this.clock.advance()
    this.pulls.push({
      number: this.pulls.length + 1,
      state: 'open',
      base: 'main',
      title: 'A change',
      body: '',
      labels: [],
      created_at: time,
      updated_at: time,
      ...fields,
    })
    return this.pulls.at(-1)
  }

  /** From then on its head stays as it is, and is kept under refs/pull/. */
  closePull(number, { merged = false } = {}) {
    const pull = this.subject(number)
    const head = `refs/pull/${number}/head`
    this.repository.git('update-ref', head, pull.head)
    Object.assign(pull, { state: 'closed', merged_at: merged ? this.now() : null })
  }

  /** A pull request as the API and events give it. */
  pull(number, { listed = false } = {}) {
    const pull = this.pulls.find((pull) => pull.number === number)
    if (!pull) return undefined
    const side = (ref, full_name = REPOSITORY) => ({ ref, sha: this.repository.resolve(ref), repo: { full_name } })
    const headSide = side(pull.head, pull.fork)
    if (pull.state === 'closed') headSide.sha = this.repository.resolve(`refs/pull/${number}/head`) ?? headSide.sha
    // A push is activity too. It goes straight to git, so it is dated when it is first seen.
    if (this.#heads.has(pull) && this.#heads.get(pull) !== headSide.sha) this.touch(number)
    this.#heads.set(pull, headSide.sha)
    const { fork, head, base, labels, ...rest } = pull
    return {
      merged_at: null,
      merge_commit_sha: null,
      user: { login: 'maintainer' },
      ...rest,
      html_url: `${this.serverUrl}/${REPOSITORY}/pull/${number}`,
      labels: labels.map((name) => ({ name })),
      head: headSide,
      base: side(base),
      ...(!listed && { changed_files: this.filesOf(number).length }),
    }
  }

  filesOf(number) {
    const { base, head } = this.pulls.find((pull) => pull.number === number)
    const range = this.repository.git('rev-parse', base, head)
    if (!this.#files.has(range)) this.#files.set(range, this.repository.files(base, head))
    return this.#files.get(range)
  }

  may(permission) {
    const [scope, level] = permission.split(':')
    const scopes = scope === 'thread' ? ['issues', 'pull-requests'] : [scope]
    return !permission || scopes.some((name) => [level, 'write'].includes(this.permissions[name]))
  }

  async handle(request, response) {
    const { pathname, searchParams } = request.address
    const call = `${request.method} ${pathname}`
    this.calls.push(call)
    const sabotage = await this.intercept(call, request)
    if (sabotage instanceof Reply)
      return sendJson(response, sabotage.status, sabotage.body ?? { message: 'Broken' }, sabotage.headers)
    const lost = {
      writeHead: () => lost,
      write: () => {},
      end: () => sendJson(response, 502, { message: 'Bad Gateway' }),
    }
    const sink = sabotage === 'lose-reply' ? lost : response

    if (/^\/(twirp|blob)\//.test(pathname)) return this.artifacts.handle(request, sink, this.blobUrl ?? this.url)
    const gitPath = /^\/acme\/widgets(?:\.git)?(\/.*)/.exec(pathname)?.[1]
    if (!gitPath) {
      const route = this.isEnterpriseServer ? ENTERPRISE_PATH.exec(pathname)?.[1] : pathname
      return this.#serveApi(`${request.method} ${route}`, request, sink)
    }

    if (request.headers.authorization?.split(' ')[1] !== BASIC_AUTH)
      return sink.writeHead(401, { 'www-authenticate': 'Basic' }).end()
    const isPush = `${gitPath} ${searchParams}`.includes('receive-pack')
    if (!this.may(isPush ? 'contents:write' : 'contents:read'))
      return sink.writeHead(403, { 'content-type': 'text/plain' }).end('Write access to repository not granted.')
    this.repository.serve(request, sink, gitPath)
  }

  async #serveApi(call, request, response) {
    const matcher = MATCHERS.find(({ pattern }) => pattern.test(call))
    if (!matcher) return sendJson(response, 501, { message: `The stand-in has no route for ${call}` })
    if (request.headers.authorization?.split(' ')[1] !== GITHUB_TOKEN)
      return sendJson(response, 401, { message: 'Bad credentials' })
    // Stricter than GitHub, which would pick a version itself.
    const isAction = request.headers['user-agent']?.startsWith('codex-exec-action')
    if (isAction && request.headers['x-github-api-version'] !== '2022-11-28')
      return sendJson(response, 400, {
        message: 'The stand-in answers as version 2022-11-28, and must be asked for it',
      })
    if (!this.may(matcher.permission))
      return sendJson(response, 403, { message: 'Resource not accessible by integration' })

    const named = Object.entries(matcher.pattern.exec(call).groups ?? {})
    const parameters = Object.fromEntries(
      named.map(([name, value]) => [name, /_(id|number)$/.test(name) ? Number(value) : decodeURIComponent(value)]),
    )
    const query = Object.fromEntries(request.address.searchParams)
    const body = request.body.length > 0 ? JSON.parse(request.body) : undefined
    const result = await matcher.handler(this, { ...parameters, query, body })

    let reply = result instanceof Reply ? result : new Reply(200, result)
    if (Array.isArray(result)) {
      const { items, hasMore } = page(result, query)
      reply = new Reply(200, items, {}, hasMore)
    }
    if (reply.hasMore) {
      const next = new URLSearchParams({ ...query, page: Number(query.page ?? 1) + 1 })
      reply.headers.link = `<${this.url}${request.address.pathname}?${next}>; rel="next"`
    }
    if (process.env.TRAFFIC_FILE) {
      const sample = Array.isArray(reply.body) ? reply.body.slice(0, 2) : reply.body
      appendFileSync(
        process.env.TRAFFIC_FILE,
        `${JSON.stringify({ route: matcher.route, query, body, status: reply.status, reply: sample })}\n`,
      )
    }
    sendJson(response, reply.status, reply.body, reply.headers)
  }

  /** Logs come from another host, which must not be sent the token. */
  #serveLog(request, response) {
    const { log } = this.jobs.find(({ id }) => request.url === `/logs/${id}`)
    if (request.headers.authorization || log === undefined)
      return response.writeHead(log === undefined ? 404 : 400).end()
    Readable.from(typeof log === 'function' ? log() : log).pipe(
      response.writeHead(200, { 'content-type': 'text/plain' }),
    )
  }
}
