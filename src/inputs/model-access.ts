import type { GatewayCredential } from '../gateway/credential.ts'
import type { GatewaySettings } from '../gateway/relay.ts'
import { isLoopback } from '../net/proxy.ts'
import type { Flag } from './codex-args.ts'
import type { CodexHome } from './codex-home.ts'
import { readProviderSettings } from './provider.ts'
import type { InputReader } from './reader.ts'

const OPENAI_ENDPOINT = 'https://api.openai.com/v1/responses'
const OPENAI_TOKEN_URL = 'https://auth.openai.com/oauth/token'
const KEY_LINE = '`openai-api-key: ${{ secrets.OPENAI_API_KEY }}`'
const LEAVES_GATEWAY = /^(--(oss|local-provider|remote|cloud)|-c (model_provider|openai_base_url|model_providers))$/

/** How Codex reaches a model: through the gateway, with the login in its home, or through the user's own provider. */
export type ModelAccess = ({ via: 'gateway' } & GatewaySettings) | { via: 'login' | 'provider' }

export function readModelAccess(reader: InputReader, home: CodexHome, flags: Flag[]): ModelAccess {
  const credential = readCredential(reader)
  const endpoint = readEndpoint(reader)
  const maxTokens = reader.positiveInteger('max-tokens')

  if (credential) {
    for (const { name } of flags.filter(({ name }) => LEAVES_GATEWAY.test(name))) {
      reader.reject(
        'codex-args',
        `has \`${name}\`, which would take Codex off the gateway that guards the key. Set \`responses-api-endpoint\` instead, or give no key.`,
      )
    }
    if (home.pinsProvider) {
      reader.reject(
        'codex-home',
        'has a profile with its own `model_provider`, which would take Codex off the gateway. Remove that line, or give no key.',
      )
    }
    return { via: 'gateway', credential, endpoint, maxTokens, provider: readProviderSettings(reader, flags, endpoint) }
  }

  const provider = flags.findLast(({ name }) => name === '-c model_provider')?.value ?? home.provider ?? 'openai'
  const via = provider !== 'openai' || flags.some(({ name }) => name === '--oss') ? 'provider' : 'login'
  if (via === 'login' && !home.hasLogin) {
    reader.reject(
      'openai-api-key',
      reader.env.OPENAI_API_KEY
        ? `is empty, and OPENAI_API_KEY in the environment is not read. Add ${KEY_LINE} under \`with:\`.`
        : `is empty, and \`codex-home\` has no login or provider. Add ${KEY_LINE} under \`with:\`. If it is there already: runs started by forks and by Dependabot get no secrets.`,
    )
  } else {
    for (const name of (['responses-api-endpoint', 'max-tokens'] as const).filter((name) => reader.has(name))) {
      reader.reject(
        name,
        'works through the gateway, which needs `openai-api-key` or `identity-provider-id`. Add one, or remove this input.',
      )
    }
  }
  return { via }
}

function readCredential(reader: InputReader): GatewayCredential | undefined {
  const key = reader.text('openai-api-key') ?? reader.env.CODEX_API_KEY?.trim()
  const identityProviderId = reader.text('identity-provider-id') ?? ''
  const serviceAccountId = reader.text('service-account-id') ?? ''
  const audience = reader.text('oidc-audience')

  if (identityProviderId || serviceAccountId || audience) {
    reader.mutuallyExclusive('openai-api-key', 'identity-provider-id')
    if (!identityProviderId || !serviceAccountId)
      reader.addError('Workload identity federation needs both `identity-provider-id` and `service-account-id`.')
    if (!reader.env.ACTIONS_ID_TOKEN_REQUEST_URL)
      reader.reject('identity-provider-id', 'needs an OIDC token. Give the job the permission `id-token: write`.')
    return { kind: 'federation', identityProviderId, serviceAccountId, audience, tokenUrl: OPENAI_TOKEN_URL }
  }
  if (!key) return undefined
  if (key.startsWith('at-')) {
    reader.reject(
      'openai-api-key',
      'holds a ChatGPT access token (at-…), which the API does not take. Use an API key from the OpenAI platform, or an auth.json in `codex-home`.',
    )
  } else if (/[^\x21-\x7e]/.test(key)) {
    reader.reject(
      'openai-api-key',
      'has a space, a line break or a character that is not ASCII inside it. Save the secret again, with the key alone.',
    )
  }
  return { kind: 'key', key }
}

function readEndpoint(reader: InputReader): string {
  const endpoint = reader.text('responses-api-endpoint') ?? OPENAI_ENDPOINT
  const url = URL.parse(endpoint)
  if (!url || !/^https?:$/.test(url.protocol))
    reader.reject('responses-api-endpoint', `is not a URL. Give the full address to POST to, like ${OPENAI_ENDPOINT}.`)
  else if (url.protocol === 'http:' && !isLoopback(url))
    reader.reject('responses-api-endpoint', 'would send the key unencrypted. Use https, or a loopback address.')
  return endpoint
}
