/** Every value of the `conclusion` output that means failure. `docs/troubleshooting.md` explains each. */
export const FAILURES = [
  'invalid-input',
  'forbidden',
  'install',
  'sandbox',
  'unauthorized',
  'quota',
  'rate-limit',
  'unreachable',
  'api',
  'budget',
  'timeout',
  'cancelled',
  'codex',
  'no-answer',
  'schema',
  'too-large',
  'github',
  'findings',
  'target',
  'verify',
  'policy',
  'artifact',
  'conflict',
  'error',
] as const

export type FailureConclusion = (typeof FAILURES)[number]

/** A failure that the action understands. Its message gives the cause and the remedy. */
export class Failure extends Error {
  readonly conclusion: FailureConclusion

  constructor(conclusion: FailureConclusion, message: string, options?: ErrorOptions) {
    super(message, options)
    this.conclusion = conclusion
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0])
  if (!(error instanceof Error)) return String(error)
  const { statusCode, code } = error as { statusCode?: number; code?: string }
  return error.message || [error.name, statusCode, code].filter(Boolean).join(' ')
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error
  return new Failure(
    'error',
    `Unexpected error: ${messageOf(error)}\nIf it comes back on a re-run, please report it with the stack trace from the log.`,
    { cause: error },
  )
}

/** The stack of an error, then those of the errors that caused it. */
export function stackTraceOf(error: unknown): string {
  const chain = new Set([error])
  for (const link of chain) if (link instanceof Error && link.cause !== undefined) chain.add(link.cause)
  return [...chain].map((link) => (link instanceof Error && link.stack) || String(link)).join('\nCaused by: ')
}
