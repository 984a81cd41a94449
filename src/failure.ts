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

export type Cause = (typeof FAILURES)[number]

/** A failure that the action understands. Its message gives the cause and the remedy. */
export class Failure extends Error {
  readonly conclusion: Cause

  constructor(conclusion: Cause, message: string) {
    super(message)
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
  return new Failure('error', `Unexpected error: ${messageOf(error)}\nIf it comes back on a re-run, please report it.`)
}
