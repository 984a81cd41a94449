import * as v from 'valibot'
import * as log from '../actions/log.ts'
import { Failure, messageOf } from '../failure.ts'
import { readText, send } from '../net/http.ts'
import { networkRemedy } from '../net/remedy.ts'
import { backoff, retry } from '../net/retry.ts'
import { truncate } from '../text/format.ts'
import { parseJsonAs } from '../text/json.ts'

export interface Federation {
  kind: 'federation'
  identityProviderId: string
  serviceAccountId: string
  audience: string | undefined
  tokenUrl: string
}

/** A credential that the gateway holds, and that Codex never sees. */
export type GatewayCredential = { kind: 'key'; key: string } | Federation

export interface TokenProvider {
  token: (signal: AbortSignal) => Promise<string>
  /** Has the next call of `token` get a new one. Returns false if there is no other. */
  renewNext: () => boolean
  /** What to check when the API turns the token down. */
  remedy: string
}

const Exchanged = v.object({ access_token: v.string(), expires_in: v.optional(v.number(), 3600) })
const RENEW_AGAIN_MS = 30_000
const FEDERATION_REMEDY =
  'Check `identity-provider-id`, `service-account-id` and `oidc-audience` against the mapping at OpenAI.'

export function createTokenProvider(credential: GatewayCredential): TokenProvider {
  if (credential.kind === 'key') {
    return {
      token: async () => credential.key,
      renewNext: () => false,
      remedy: 'Check that `openai-api-key` is a current key for this endpoint, with access to the model.',
    }
  }

  let current: { token: string; expiresAt: number } | undefined
  let renewAt = 0
  let renewing: Promise<string> | undefined
  async function renew(signal: AbortSignal): Promise<string> {
    const stillGood = () => (current && Date.now() < current.expiresAt ? current.token : undefined)
    const delay = (error: unknown, failures: number) =>
      error instanceof Failure || networkRemedy(messageOf(error)) || stillGood() ? undefined : backoff(failures, 4)
    try {
      const { access_token, expires_in } = await retry(() => exchange(credential as Federation, signal), delay, signal)
      current = { token: access_token, expiresAt: Date.now() + expires_in * 1000 }
      renewAt = Date.now() + expires_in * 1000 * 0.8
      return access_token
    } catch (error) {
      const token = stillGood()
      if (!token || signal.aborted) throw error
      log.info(`The token was not renewed, so the current one is used. ${messageOf(error)}`)
      renewAt = Math.min(Date.now() + RENEW_AGAIN_MS, current?.expiresAt ?? 0)
      return token
    } finally {
      renewing = undefined
    }
  }
  return {
    remedy: FEDERATION_REMEDY,
    async token(signal) {
      if (current && Date.now() < renewAt) return current.token
      // Requests that come meanwhile share this exchange.
      renewing ??= renew(signal)
      return renewing
    },
    renewNext() {
      renewAt = 0
      return true
    },
  }
}

async function exchange(federation: Federation, signal: AbortSignal): Promise<v.InferOutput<typeof Exchanged>> {
  const subjectToken = await requestOidcToken(federation.audience, signal)
  const reply = await send(new URL(federation.tokenUrl), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
      subject_token: subjectToken,
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      identity_provider_id: federation.identityProviderId,
      service_account_id: federation.serviceAccountId,
    }),
    signal,
    idleMs: 30_000,
  })
  const body = await readText(reply)
  const exchanged = parseJsonAs(Exchanged, body)
  if (exchanged) {
    log.mask(exchanged.access_token)
    return exchanged
  }
  throw refusal('The token exchange', reply.statusCode, body, FEDERATION_REMEDY)
}

/** The toolkit's `getIDToken` can't be cancelled, and has retries and proxy rules of its own. */
async function requestOidcToken(audience: string | undefined, signal: AbortSignal): Promise<string> {
  const url = new URL(process.env.ACTIONS_ID_TOKEN_REQUEST_URL ?? '')
  if (audience) url.searchParams.set('audience', audience)
  const headers = { authorization: `Bearer ${process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}`, accept: 'application/json' }
  const reply = await send(url, { headers, signal, idleMs: 30_000 })
  const body = await readText(reply)
  const token = parseJsonAs(v.object({ value: v.string() }), body)?.value
  if (!token)
    throw refusal('GitHub’s OIDC service', reply.statusCode, body, 'The job needs the permission `id-token: write`.')
  log.mask(token)
  return token
}

/** A plain Error is tried again, and a Failure is not. */
function refusal(service: string, status: number, body: string, remedy: string): Error {
  const problem = `${service} answered ${status}: ${truncate(log.asPlainText(body), 300)}`
  return status >= 500 || status === 429 ? new Error(problem) : new Failure('unauthorized', `${problem}\n${remedy}`)
}
