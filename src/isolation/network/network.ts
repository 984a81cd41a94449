import { randomBytes } from 'node:crypto'
import type { Server, Socket } from 'node:net'
import { isIP } from 'node:net'
import * as log from '../../actions/log.ts'
import { messageOf } from '../../failure.ts'
import { secrets } from '../../secrets/redactor.ts'
import { truncate } from '../../text/format.ts'
import {
  type AllowedHost,
  type Destination,
  entryFor,
  formatAllowedHost,
  isAllowed,
  LOWEST_FORWARDED_PORT,
} from './allowlist.ts'
import { connectDirectly, splice } from './connect.ts'
import type { Listener } from './listeners.ts'
import { createProxy } from './proxy.ts'

/** On a port that no project's own server is likely to want. */
const PROXY = { host: '127.0.0.1', port: 28_417 }
const MAX_REFUSALS = 50

/** The jail's own network, which has only a loopback. All that leads out of it are listeners that the action serves. */
export class JailNetwork {
  /** The entries that would allow what was refused. */
  readonly refused = new Set<string>()
  readonly #allowlist: readonly AllowedHost[]
  readonly #trustedLogin: string | undefined
  readonly #proxy: Server
  /** Each listed port is also a port in the jail, for clients that know nothing of proxies. */
  readonly #forwarded: { address: string; destination: Destination }[]
  readonly #open = new Set<Server | Socket>()

  /** With `codexNeedsNetwork`, Codex's own process gets a proxy login that lifts the allowlist. */
  constructor(allowlist: readonly AllowedHost[], { codexNeedsNetwork }: { codexNeedsNetwork: boolean }) {
    this.#allowlist = allowlist
    const password = codexNeedsNetwork ? randomBytes(24).toString('hex') : undefined
    secrets.add(password)
    this.#trustedLogin = password && `codex:${password}`
    this.#proxy = createProxy({
      allowlist,
      trustedLogin: this.#trustedLogin,
      onRefused: (destination) => this.#noteRefusal(destination),
    })

    const direct = allowlist.flatMap(({ host, port = 0 }) =>
      port >= LOWEST_FORWARDED_PORT && !host.startsWith('*') && !isIP(host) ? { host, port } : [],
    )
    const names = [...new Set(['localhost', ...direct.map(({ host }) => host)])]
    this.#forwarded = direct.map((destination) => ({
      address: destination.host === 'localhost' ? '127.0.0.1' : `127.0.2.${names.indexOf(destination.host)}`,
      destination,
    }))
  }

  /** Lines for /etc/hosts, which lead each forwarded name to its listener. */
  get hostEntries(): string[] {
    return this.#forwarded.flatMap(({ address, destination: { host } }) =>
      host === 'localhost' ? [] : `${address} ${host}`,
    )
  }

  /** For the model, since Codex tells it that the network is on. */
  get description(): string {
    const reach =
      this.#allowlist.length > 0
        ? `Besides those, they can reach only: ${this.#allowlist.map(formatAllowedHost).join(', ')}.`
        : 'They can reach nothing else: no internet, and no other service of this machine.'
    return `Your commands run in a private network, where they can start servers on localhost and connect to them. ${reach} Do not try to get around that. If the task needs more, say which host.`
  }

  listeners(gatewayPort: number | undefined): Listener[] {
    const gateway = gatewayPort ? [{ address: '127.0.0.1', destination: { host: '127.0.0.1', port: gatewayPort } }] : []
    return [
      this.#listener(PROXY, (client) => this.#proxy.emit('connection', client)),
      ...[...gateway, ...this.#forwarded].map(({ address, destination }) =>
        this.#listener({ host: address, port: destination.port }, (client) => forward(client, destination)),
      ),
    ]
  }

  /** The variables that lead the usual tools to the proxy. */
  commandEnvironment(job: NodeJS.ProcessEnv): Record<string, string> {
    const url = `http://${PROXY.host}:${PROXY.port}`
    const env = proxyVariables(url, 'localhost,127.0.0.1,::1')
    if (this.#allowlist.length === 0) return env
    // These make Java and Node print a notice, so they are set only when there is something to reach.
    const properties = [
      ...['http', 'https'].flatMap((scheme) => [
        `${scheme}.proxyHost=${PROXY.host}`,
        `${scheme}.proxyPort=${PROXY.port}`,
      ]),
      'aether.connector.http.useSystemProperties=true',
      'aether.transport.apache.useSystemProperties=true',
    ]
    const JAVA_TOOL_OPTIONS = [job.JAVA_TOOL_OPTIONS, ...properties.map((property) => `-D${property}`)].join(' ').trim()
    return { ...env, JAVA_TOOL_OPTIONS, NODE_USE_ENV_PROXY: '1', npm_config_proxy: url, npm_config_https_proxy: url }
  }

  /** For Codex's own process. With the trusted login even localhost goes through the proxy, and so means the runner's. */
  codexEnvironment(): Record<string, string> {
    if (!this.#trustedLogin) return proxyVariables('', '')
    return {
      ...proxyVariables(`http://${this.#trustedLogin}@${PROXY.host}:${PROXY.port}`, ''),
      NODE_USE_ENV_PROXY: '1',
    }
  }

  /** A command has failed to reach a port on which a service of the runner's listens. */
  noteClosedPort(port: number): void {
    const destination = { host: 'localhost', port }
    if (!isAllowed(this.#allowlist, destination)) this.#noteRefusal(destination)
  }

  #noteRefusal(destination: Destination): void {
    const entry = truncate(entryFor(destination), 260)
    if (this.refused.has(entry) || this.refused.size >= MAX_REFUSALS) return
    this.refused.add(entry)
    log.info(`The jail refused a connection to ${entry}. To allow it, add that to \`network\`.`)
  }

  /** Ends the listeners and connections of the command that has just run. */
  close(): void {
    for (const resource of this.#open) 'close' in resource ? resource.close() : resource.destroy()
    this.#open.clear()
  }

  #listener(address: Listener['address'], serve: (client: Socket) => void): Listener {
    const accept = (client: Socket) => {
      this.#open.add(client)
      client.allowHalfOpen = true
      serve(client.setNoDelay().on('close', () => this.#open.delete(client)))
    }
    return { address, adopt: (server) => this.#open.add(server.on('connection', accept)) }
  }
}

function forward(client: Socket, destination: Destination): void {
  client.on('error', () => {})
  connectDirectly(destination).then(
    (server) => splice(client, server),
    (error) => {
      log.debug(() => `${formatAllowedHost(destination)} could not be reached: ${messageOf(error)}`)
      client.resetAndDestroy()
    },
  )
}

function proxyVariables(url: string, bypass: string): Record<string, string> {
  const lowerCase = { http_proxy: url, https_proxy: url, all_proxy: '', no_proxy: bypass }
  return Object.fromEntries(
    Object.entries(lowerCase).flatMap(([name, value]) =>
      [name, name.toUpperCase()].map((spelling) => [spelling, value]),
    ),
  )
}
