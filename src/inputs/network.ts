import { messageOf } from '../failure.ts'
import { type AllowedHost, formatAllowedHost, parseAllowedHost } from '../isolation/network/allowlist.ts'
import { secrets } from '../secrets/redactor.ts'
import { truncate } from '../text/format.ts'
import type { InputReader } from './reader.ts'

const MAX_ENTRIES = 200

/** `true`, `false`, or the hosts and local ports to allow. */
export function readNetwork(reader: InputReader): boolean | AllowedHost[] | undefined {
  const entries = reader.list('network')
  if (!reader.has('network')) return undefined
  const whole = entries.join().toLowerCase()
  if (whole === 'true' || whole === 'false') return whole === 'true'
  if (entries.length > MAX_ENTRIES)
    return reader.reject(
      'network',
      `has more than ${MAX_ENTRIES} entries. Use \`*.example.com\` for many hosts of one domain.`,
    )

  const hosts = entries.flatMap((entry) => {
    try {
      return parseAllowedHost(entry)
    } catch (error) {
      return reader.reject('network', `has "${truncate(secrets.redact(entry), 100)}", but ${messageOf(error)}.`) ?? []
    }
  })
  return [...new Map(hosts.map((host) => [formatAllowedHost(host), host])).values()]
}
