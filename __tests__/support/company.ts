import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { onCleanUp } from './cleanup.ts'
import { acceptSockets } from './model-socket.ts'
import { sendJson, serve, withBody } from './server.ts'
import { selfSigned } from './tls-proxy.ts'

export const HOSTS = {
  enterpriseServer: 'git.corp.example',
  /** The artifact client takes only such a name for GitHub's cloud. */
  cloud: 'corp.ghe.com',
  api: 'api.corp.example',
  results: 'results.corp.example',
  blobs: 'blobs.corp.example',
  oidc: 'oidc.corp.example',
  registry: 'npm.corp.example',
  packages: 'packages.corp.example',
  model: 'api.openai.com',
  auth: 'auth.openai.com',
}

export const PROXY_PASSWORD = 'hunter2'

/**
 * A company's network around a job: the stand-ins under names that are not loopback's, with a private CA, and a proxy
 * that wants a login. All are on port 443 of a loopback address, in a hosts file that only the steps see. It takes root.
 */
export class Company {
  /** The hosts that were asked of the proxy. */
  proxied = new Set()
  /** By host, the status with which the proxy refuses a tunnel. */
  refuses = {}
  /** It may pick requests that get a proxy's web page, as where the proxy opens TLS. */
  blocks = () => false
  /** By host, handlers for those that are not GitHub's. */
  handlers = {
    [HOSTS.oidc]: (_, response) => sendJson(response, 200, { value: 'made-up-oidc-token' }),
    [HOSTS.auth]: (_, response) => sendJson(response, 200, { access_token: 'made-up-access-token' }),
    [HOSTS.packages]: (_, response) => response.end('a package'),
  }
  #address = `127.${randomInt(1, 255)}.${randomInt(256)}.${randomInt(1, 255)}`

  static async around(job, { isEnterpriseServer = false } = {}) {
    const company = new Company()
    const { github, model } = job
    company.job = job
    company.handlers[HOSTS.model] = (request, response) => model.handle(request, response)
    acceptSockets(model, await company.#serveHosts())
    await company.#serveProxy()

    const serverUrl = `https://${isEnterpriseServer ? HOSTS.enterpriseServer : HOSTS.cloud}`
    const url = isEnterpriseServer ? serverUrl : `https://${HOSTS.api}`
    Object.assign(github, { isEnterpriseServer, serverUrl, url, blobUrl: `https://${HOSTS.blobs}` })
    Object.assign(job.env, {
      GITHUB_API_URL: isEnterpriseServer ? `${url}/api/v3` : url,
      NODE_EXTRA_CA_CERTS: company.ca,
    })
    writeFileSync(
      join(job.home, 'hosts'),
      `${readFileSync('/etc/hosts')}\n${company.#address} ${Object.values(HOSTS).join(' ')}\n`,
    )
    return company
  }

  /** The options for `job.step`. */
  with(env = {}) {
    const mount = ['unshare', '--mount', 'bash', '--norc', '-c', 'mount --bind "$0" /etc/hosts && exec "$@"']
    const wrap = (argv) => [...mount, join(this.job.home, 'hosts'), ...argv]
    return { wrap, env: { ACTIONS_RESULTS_URL: `https://${HOSTS.results}/`, ...env } }
  }

  async #serveHosts() {
    const { cert, options } = selfSigned(Object.values(HOSTS))
    this.ca = cert
    const handle = (request, response) => {
      const { host } = request.headers
      if (this.blocks(request)) return response.writeHead(403, { 'content-type': 'text/html' }).end('<h1>Blocked</h1>')
      return this.handlers[host] ? this.handlers[host](request, response) : this.job.github.handle(request, response)
    }
    const server = createServer(options, withBody(handle))
    await once(server.listen(443, this.#address), 'listening')
    onCleanUp(() => server.close().closeAllConnections())
    return server
  }

  async #serveProxy() {
    const { server, port } = await serve((_, response) => response.writeHead(502).end())
    this.proxy = `http://build:${PROXY_PASSWORD}@127.0.0.1:${port}`
    server.on('connect', ({ url, headers }, client) => {
      const host = url.replace(/:443$/, '')
      this.proxied.add(host)
      onCleanUp(() => client.destroy())
      client.on('error', () => {})
      const hasLogin = headers['proxy-authorization'] === `Basic ${btoa(`build:${PROXY_PASSWORD}`)}`
      const status = hasLogin ? this.refuses[host] : 407
      if (status)
        return client.end(
          `HTTP/1.1 ${status} No\r\nproxy-authenticate: Basic\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`,
        )
      client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
      client.pipe(connect(443, this.#address).on('error', () => client.destroy())).pipe(client)
    })
  }
}
