import * as core from '@actions/core'
import * as v from 'valibot'
import { Failure, messageOf } from '../failure.ts'
import { readText, send } from '../net/http.ts'
import { backoff, retry } from '../net/retry.ts'
import * as log from '../report/log.ts'
import { parseJsonAs } from '../text/json.ts'
import { clip } from '../text/wording.ts'

export interface Federation {
  kind: 'federation'
  identityProviderId: string
  serviceAccountId: string
  audience: string | undefined
  tokenUrl: string
}

/** A credential that the gateway holds, and that Codex never sees. */
export type GatewayCredential = { kind: 'key'; key: string } | Federation

export interface Bearer {
  token: (signal: AbortSignal) => Promise<string>
  /** What to check when the API turns the token down. */
  remedy: string
}

const Exchanged = v.object({ access_token: v.string(), expires_in: v.optional(v.number(), 3600) })
const FEDERATION_REMEDY =
  'Check `identity-provider-id`, `service-account-id` and `oidc-audience` against the mapping at OpenAI.'

export function bearerFor(credential: GatewayCredential): Bearer {
  if (credential.kind === 'key') {
    return {
      token: async () => credential.key,
      remedy: 'Check that `openai-api-key` is a current key for this endpoint, with access to the model.',
    }
  }

  let current: Promise<string> | undefined
  let renewAt = 0
  async function renew(signal: AbortSignal): Promise<string> {
    const pause = (error: unknown, failures: number) => (error instanceof Failure ? undefined : backoff(failures, 4))
    try {
      const { access_token, expires_in } = await retry(() => exchange(credential as Federation, signal), pause, signal)
      renewAt = Date.now() + expires_in * 1000 * 0.8
      return access_token
    } catch (error) {
      renewAt = 0
      throw error
    }
  }
  return {
    remedy: FEDERATION_REMEDY,
    token(signal) {
      if (!current || Date.now() >= renewAt) {
        // Requests that come meanwhile share this exchange.
        renewAt = Number.POSITIVE_INFINITY
        current = renew(signal)
      }
      return current
    },
  }
}

async function exchange(federation: Federation, signal: AbortSignal): Promise<v.InferOutput<typeof Exchanged>> {
  const subjectToken = await core.getIDToken(federation.audience).catch((error) => {
    throw new Failure(
      'unauthorized',
      `GitHub gave no OIDC token: ${messageOf(error)}\nThe job needs the permission \`id-token: write\`.`,
    )
  })
  log.mask(subjectToken)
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
  const problem = `The token exchange answered ${reply.statusCode}: ${clip(log.inert(body), 300)}`
  throw reply.statusCode >= 500 || reply.statusCode === 429
    ? new Error(problem)
    : new Failure('unauthorized', `${problem}\n${FEDERATION_REMEDY}`)
}
