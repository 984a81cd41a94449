import { Failure, type FailureConclusion } from '../failure.ts'
import { secrets } from '../secrets/redactor.ts'
import { oneLine, truncate } from '../text/format.ts'
import type { OutputSchema } from './schema.ts'
import type { Turn } from './turn.ts'

const KNOWN_FAILURES: [pattern: RegExp, cause: FailureConclusion, remedy: string][] = [
  [
    /required MCP server/i,
    'codex',
    'Check that server’s entry in config.toml. A secret that it needs must be named in `pass-env`.',
  ],
  [/Missing environment variable/i, 'invalid-input', 'Set that variable on this step, and name it in `pass-env`.'],
  [
    /unexpected argument|unrecognized subcommand|cannot be used (with|multiple)|invalid value|a value is required/,
    'invalid-input',
    'Check `codex-args` against `codex exec --help` for this `codex-version`.',
  ],
  [
    /config\.toml|loading config|unknown configuration|default_permissions/i,
    'invalid-input',
    'Correct config.toml in `codex-home`, or the `-c` value in `codex-args`.',
  ],
  [
    /context window|context_length_exceeded/i,
    'too-large',
    'Give Codex less to read: shorten the prompt or the context.',
  ],
  [/quota|usage limit/i, 'quota', 'Add credit or raise the limit of the account.'],
  [/401 Unauthorized|refresh token|sign in again/i, 'unauthorized', 'Renew the credential in `codex-home`.'],
  [/429 Too Many|rate limit/i, 'rate-limit', 'Run the job again later, or run fewer at once.'],
  [
    /invalid_json_schema|Invalid schema/i,
    'schema',
    'OpenAI takes strict schemas only: every object needs `additionalProperties: false`, and all its properties in `required`.',
  ],
  [/invalid_request_error|model_not_found/, 'api', 'Check `model`, `effort` and `responses-api-endpoint`.'],
  [
    /error sending request|connect E[A-Z]+|getaddrinfo/,
    'unreachable',
    'Check the provider’s `base_url`, and the runner’s network and proxy.',
  ],
  [/stream disconnected/, 'api', 'The endpoint broke off its reply each time. Run the job again later.'],
  [
    /^bwrap:/m,
    'sandbox',
    'The jail could not be built. Run the job again, or see "The sandbox can’t start" in the troubleshooting guide.',
  ],
]

/** The final message of a turn that really succeeded. Codex exits with 0 after several kinds of failure. */
export function finalMessageOf(turn: Turn, schema: OutputSchema | undefined): string {
  if (turn.exitCode !== 0 || turn.failure !== undefined || !turn.completed) throw explain(turn)
  if (turn.oversized)
    throw new Failure('too-large', 'The final message is larger than 8 MiB. Ask Codex to write long results to a file.')
  const { text, refusal } = turn.answer ?? {}
  if (refusal !== undefined) {
    throw new Failure(
      'no-answer',
      `The model refused: ${truncate(oneLine(secrets.redact(refusal)), 1_000)}\nChange the prompt, or the context that it objects to.`,
    )
  }
  if (!text?.trim()) {
    throw new Failure(
      'no-answer',
      'Codex finished without a final message. Say in the prompt what it should reply with.',
    )
  }
  const message = secrets.redact(text)
  const mismatch = schema?.check(message)
  if (mismatch) {
    throw new Failure(
      'schema',
      `The final message does not match the output schema: ${mismatch}. Check that the model and the endpoint support structured output.`,
    )
  }
  return message
}

function explain({ exitCode, failure, diagnostics }: Turn): Failure {
  const detail = failure || diagnostics.join('\n') || 'it gave no reason'
  const [, cause = 'codex', remedy = 'The log above shows what it did last.'] =
    KNOWN_FAILURES.find(([pattern]) => pattern.test(detail)) ?? []
  const ending = exitCode === 0 ? 'ended without finishing its turn' : `failed with exit code ${exitCode}`
  return new Failure(cause, `Codex ${ending}: ${detail}\n${remedy}`)
}
