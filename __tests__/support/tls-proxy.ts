import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { onCleanUp, temporaryFolder } from './cleanup.ts'
import { serve } from './server.ts'

/** A throwaway certificate: its file, and the options for a server. */
export function selfSigned(hosts) {
  const folder = temporaryFolder()
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(folder, name))
  const names = hosts.map((host) => `DNS:${host}`)
  // Codex refuses a server whose certificate is a CA's.
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=stand-in -addext basicConstraints=CA:FALSE'
  execFileSync('openssl', [...request.split(' '), '-addext', `subjectAltName=${names}`, '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  })
  return { cert, options: { key: readFileSync(key), cert: readFileSync(cert) } }
}

/**
 * An HTTPS proxy that answers for the given hosts itself, with a throwaway certificate, and reaches nothing else.
 * `env` makes a step use and trust it. `tunnels` lists the hosts that were asked for.
 */
export async function tlsProxy(handlers) {
  const { options, cert } = selfSigned(Object.keys(handlers))
  const secure = await serve(
    (request, response) => handlers[request.headers.host](request, response),
    (listener) => createServer(options, listener),
  )
  const tunnels = []
  const proxy = await serve((_, response) => response.writeHead(502).end())
  proxy.server.on('connect', ({ url }, client) => {
    tunnels.push(url)
    onCleanUp(() => client.destroy())
    client.on('error', () => {})
    if (!handlers[url.replace(/:443$/, '')]) return client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
    client.pipe(connect(secure.port, '127.0.0.1').on('error', () => client.destroy())).pipe(client)
  })
  return { tunnels, server: secure.server, url: proxy.url, env: { HTTPS_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: cert } }
}
