import * as v from 'valibot'
import { knownSettings, PROVIDER_ID, type ProviderSettings } from '../codex/provider.ts'
import { configOf, type Flag } from './codex-args.ts'
import type { InputReader } from './reader.ts'

/** The second name is that of openai/codex-action's provider, so that its workflows carry over. */
const PROVIDER_FLAG = new RegExp(`^-c model_providers\\.(?:${PROVIDER_ID}|codex-action-responses-proxy)(\\..+)?$`)

const count = v.pipe(v.number(), v.integer(), v.minValue(0))
// Node's timers hold no more.
const milliseconds = v.pipe(count, v.minValue(1), v.maxValue(2 ** 31 - 1))
const strings = v.record(v.string(), v.string())
const SETTINGS = {
  supports_websockets: v.boolean(),
  supports_standalone_web_search: v.boolean(),
  request_max_retries: count,
  stream_max_retries: count,
  stream_idle_timeout_ms: milliseconds,
  websocket_connect_timeout_ms: milliseconds,
  http_headers: strings,
  env_http_headers: strings,
  query_params: strings,
  capabilities: v.record(v.string(), v.union([v.string(), v.boolean()])),
}

export function isProviderFlag({ name }: Flag): boolean {
  return PROVIDER_FLAG.test(name)
}

/** What the endpoint is known to take, with the provider settings of `codex-args` on top. */
export function readProviderSettings(reader: InputReader, flags: Flag[], endpoint: string): ProviderSettings {
  const settings: Record<string, unknown> = { ...knownSettings(endpoint) }
  for (const flag of flags.filter(isProviderFlag)) {
    const reject = (problem: string) => reader.reject('codex-args', `has \`${flag.name}\`, ${problem}`)
    const table = tableOf(flag)
    if (!table) reject('which is not a table of settings. Write it like `.stream_idle_timeout_ms=600000`.')
    for (const [key, value] of Object.entries(table ?? {})) {
      if (!Object.hasOwn(SETTINGS, key)) {
        reject(
          `and \`${key}\` could take Codex off the gateway that guards the key. Set \`responses-api-endpoint\` instead, or use one of: ${Object.keys(SETTINGS).join(', ')}.`,
        )
        continue
      }
      const { success, output, issues } = v.safeParse(SETTINGS[key as keyof typeof SETTINGS], value)
      if (!success) reject(`and \`${key}\` takes ${issues[0].expected ?? 'a whole number'}. Correct its value.`)
      else settings[key] = typeof output === 'object' ? { ...(settings[key] as object), ...output } : output
    }
  }
  return settings
}

function tableOf(flag: Flag): object | undefined {
  const { provider } = configOf(flag, `provider${PROVIDER_FLAG.exec(flag.name)?.[1] ?? ''}`)
  return typeof provider === 'object' && provider !== null ? provider : undefined
}
