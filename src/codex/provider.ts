import { configFlags, toToml } from './config.ts'
import { isAtLeast, SINCE } from './versions.ts'

export const PROVIDER_ID = 'codex-exec-action'
/** Keeps the gateway's token out of the environment of commands. An `exclude` list would replace the user's. */
export const WITHHOLD_TOKEN = 'shell_environment_policy.set.CODEX_API_KEY=""'

/** The part of a `model_providers` entry that depends on the endpoint and on `codex-args`, as Codex spells it. */
export interface ProviderSettings {
  /** Codex keeps some features, such as native compaction, for a provider of this name. */
  name?: 'OpenAI'
  supports_websockets?: boolean
  supports_standalone_web_search?: boolean
  request_max_retries?: number
  stream_max_retries?: number
  stream_idle_timeout_ms?: number
  websocket_connect_timeout_ms?: number
  http_headers?: Record<string, string>
  env_http_headers?: Record<string, string>
  query_params?: Record<string, string>
  capabilities?: Record<string, string | boolean>
}

/** Only Codex can repeat a reply that it has begun to read. Its pauses double, so these outlast the gateway's patience. */
const STREAM_RETRIES = 15

const OPENAI_HOST = /(^|\.)api\.openai\.com$/
const AZURE_HOST = /\.(openai|cognitiveservices|services\.ai)\.azure\.com$/

/** What an endpoint is known to take beyond the Responses call over HTTP. */
export function knownSettings(endpoint: string): ProviderSettings {
  const host = URL.parse(endpoint)?.hostname ?? ''
  if (AZURE_HOST.test(host)) return { capabilities: { remote_compaction: 'v2' } }
  if (!OPENAI_HOST.test(host)) return {}
  return {
    name: 'OpenAI',
    supports_websockets: true,
    supports_standalone_web_search: true,
    env_http_headers: { 'OpenAI-Organization': 'OPENAI_ORGANIZATION', 'OpenAI-Project': 'OPENAI_PROJECT' },
  }
}

/** The arguments that point Codex at the gateway. */
export function gatewaySettings(url: string, version: string, settings: ProviderSettings = {}): string[] {
  const { capabilities, ...rest } = settings
  const provider = {
    name: PROVIDER_ID,
    stream_max_retries: STREAM_RETRIES,
    ...rest,
    ...(capabilities && isAtLeast(version, SINCE.providerCapabilities) && { capabilities }),
    ...(settings.name === 'OpenAI' && { http_headers: { version, ...settings.http_headers } }),
    base_url: url,
    wire_api: 'responses',
    env_key: 'CODEX_API_KEY',
    // The gateway repeats requests, and obeys this setting itself.
    request_max_retries: 0,
  }
  return configFlags(`model_provider="${PROVIDER_ID}"`, `model_providers.${PROVIDER_ID}=${toToml(provider)}`)
}
