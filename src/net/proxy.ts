// Which requests go through the runner's proxy. Node, curl and Azure's client each read `no_proxy` in their own way,
// so it is decided here, and they are told the result.
import { BlockList, isIP } from 'node:net'
import { Failure } from '../failure.ts'

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]']

export function isLoopback(url: URL): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)
}

/** The proxy for a request, if it has one. Loopback never has: it would mean the proxy's own machine. */
export function proxyFor(url: URL, env = process.env): URL | undefined {
  const proxy = proxyOf(url.protocol === 'https:' ? 'https' : 'http', env)
  return proxy && !isLoopback(url) && !noProxyEntries(env).some((entry) => covers(entry, url)) ? proxy : undefined
}

/** Refuses a proxy that can't be used. For libraries and child processes, respells the variables in the form that all take. */
export function normaliseProxyVariables(env = process.env): void {
  for (const [name, value] of Object.entries(env)) {
    if (!value) continue
    if (/^https?_proxy$/i.test(name)) env[name] = withScheme(name, value)
    if (/^no_proxy$/i.test(name))
      env[name] = splitList(value)
        .map((entry) => entry.replace(/^\*\./, '.'))
        .join(',')
  }
}

/** `NO_PROXY` with `hosts` added. */
export function withoutProxyFor(env: NodeJS.ProcessEnv, hosts: string[]): NodeJS.ProcessEnv {
  const given = env.no_proxy || env.NO_PROXY
  return inBothCases({ no_proxy: given === '*' ? given : [given, ...hosts].filter(Boolean).join(',') })
}

/** For a program that calls `url` and no other host. */
export function proxyVariablesFor(url: URL): NodeJS.ProcessEnv {
  const proxy = proxyFor(url)?.href ?? ''
  return inBothCases({ https_proxy: proxy, http_proxy: proxy, all_proxy: '', no_proxy: '' })
}

/**
 * For Azure's client, which calls port 443 of a host that we don't know. Left alone, it takes any proxy for any scheme,
 * knows no ports and no `*`, minds the case, and wants a leading dot for subdomains.
 */
export function proxyVariablesForAzure(env = process.env): NodeJS.ProcessEnv {
  const names = noProxyEntries(env).map((entry) => entry.replace(/:443$/, ''))
  return inBothCases({
    https_proxy: names.includes('*') ? '' : (proxyOf('https', env)?.href ?? ''),
    http_proxy: '',
    all_proxy: '',
    no_proxy: [...names, ...LOOPBACK_NAMES].flatMap((name) => [name, `.${name}`]).join(','),
  })
}

function inBothCases(variables: Record<string, string>): NodeJS.ProcessEnv {
  const upperCase = Object.entries(variables).map(([name, value]) => [name.toUpperCase(), value])
  return { ...variables, ...Object.fromEntries(upperCase) }
}

function proxyOf(scheme: 'http' | 'https', env: NodeJS.ProcessEnv): URL | undefined {
  const name = `${scheme}_proxy`
  const value = (env[name] || env[name.toUpperCase()])?.trim()
  return value ? new URL(withScheme(name, value)) : undefined
}

/** Like curl, git and npm, it takes a proxy with no scheme. The error leaves out the value, which may hold a password. */
function withScheme(name: string, value: string): string {
  const address = value.includes('://') ? value.trim() : `http://${value.trim()}`
  const url = URL.parse(address)
  if (url && /^https?:$/.test(url.protocol) && isDecodable(url.username + url.password)) return address
  throw new Failure(
    'invalid-input',
    `${name} is not the URL of an HTTP proxy. Set it to one like http://proxy:3128, with any password percent-encoded.`,
  )
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text)
    return true
  } catch {
    return false
  }
}

function splitList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean)
}

/** In lower case, without any leading dot or wildcard. */
function noProxyEntries(env: NodeJS.ProcessEnv): string[] {
  const entries = splitList((env.no_proxy || env.NO_PROXY || '').toLowerCase())
  return entries.map((entry) => entry.replace(/^\*?\./, '').replace(/\.$/, ''))
}

function covers(entry: string, url: URL): boolean {
  const host = url.hostname.replace(/\.$/, '')
  const port = url.port || (url.protocol === 'https:' ? 443 : 80)
  const isNamed = [host, `${host}:${port}`].some((own) => `.${own}`.endsWith(`.${entry}`))
  return entry === '*' || isNamed || isInRange(host.replace(/^\[|\]$/g, ''), entry)
}

/** `range` is an address, or one with a prefix length such as 10.0.0.0/8. */
function isInRange(address: string, range: string): boolean {
  const version = isIP(address)
  const width = version === 4 ? 32 : 128
  const [, network = '', bits = width] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? []
  if (!version || isIP(network) !== version || Number(bits) > width) return false
  const family = version === 4 ? 'ipv4' : 'ipv6'
  const subnet = new BlockList()
  subnet.addSubnet(network, Number(bits), family)
  return subnet.check(address, family)
}
