import { BlockList, isIP } from 'node:net'
import { domainToASCII } from 'node:url'

const WEB_PORTS = [80, 443]
/** Without privileges, the jail can't listen below this. */
export const LOWEST_FORWARDED_PORT = 1024

const ENTRY = /^(\*\.)?(\[[0-9a-f:]+\]|[^\s:/@*[\]"'#?\\%]+)(?::(\d{1,5}))?$/i
const HOST_NAME = /^[a-z0-9_]([a-z0-9_-]*[a-z0-9])?(\.[a-z0-9_]([a-z0-9_-]*[a-z0-9])?)*$/

/** This machine, its link, and the addresses of clouds' metadata services. */
const INTERNAL = new BlockList()
for (const subnet of [
  '0.0.0.0/8',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '100.100.100.200/32',
  '168.63.129.16/32',
  '::/127',
  'fe80::/10',
  'fd00:ec2::/32',
  'fd20:ce::254/128',
]) {
  const [address = '', bits] = subnet.split('/')
  INTERNAL.addSubnet(address, Number(bits), familyOf(address))
}

/** One entry of `network`. */
export interface AllowedHost {
  /** A name in lower case, `*.` and a name, or an IP address. Every spelling of loopback is `localhost`. */
  host: string
  /** Without one, the ports of HTTP and HTTPS. */
  port: number | undefined
}

export interface Destination {
  host: string
  port: number
}

/** Throws an Error that says what is wrong with the entry. */
export function parseAllowedHost(entry: string): AllowedHost {
  const [, wildcard = '', name, digits] = ENTRY.exec(entry) ?? []
  if (!name)
    throw new Error('it must be like `example.com`, `*.example.com` or `localhost:5432`, with no scheme or path')
  const host = normaliseHost(name)
  const port = digits === undefined ? undefined : Number(digits)
  if (!isIP(host) && !HOST_NAME.test(host)) throw new Error('that is not the name of a host')
  if (port !== undefined && (port < 1 || port > 65_535)) throw new Error('a port is a number from 1 to 65535')
  if (wildcard && (isIP(host) || host === 'localhost')) throw new Error('`*.` goes only before the name of a domain')
  if (host === 'localhost' && (port ?? 0) < LOWEST_FORWARDED_PORT)
    throw new Error(`a local service needs its port, which must be ${LOWEST_FORWARDED_PORT} or above`)
  // A value such as `yes` or `5432` is a mistake, and not a machine of that name.
  if ((!host.includes('.') && !isIP(host) && !port) || /^\d+$/.test(name))
    throw new Error('it must be true, false, a domain, or a name with its port, such as `postgres:5432`')
  return { host: wildcard + host, port }
}

export function normaliseHost(name: string): string {
  const host = domainToASCII(name).replace(/^\[|\]$|\.$/g, '')
  return host === '127.0.0.1' || host === '::1' ? 'localhost' : host
}

export function isAllowed(allowlist: readonly AllowedHost[], { host, port }: Destination): boolean {
  return allowlist.some(
    (entry) =>
      (entry.port === undefined ? WEB_PORTS.includes(port) : entry.port === port) &&
      (entry.host.startsWith('*.') ? host.endsWith(entry.host.slice(1)) : entry.host === host),
  )
}

/** The entry that would allow a destination. */
export function entryFor({ host, port }: Destination): string {
  return formatAllowedHost({ host, port: WEB_PORTS.includes(port) ? undefined : port })
}

export function formatAllowedHost({ host, port }: AllowedHost): string {
  return (isIP(host) === 6 ? `[${host}]` : host) + (port ? `:${port}` : '')
}

export function isLocalName(host: string): boolean {
  return host === 'localhost' || host.endsWith('.localhost')
}

export function isInternalAddress(address: string): boolean {
  return INTERNAL.check(address, familyOf(address))
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4'
}
