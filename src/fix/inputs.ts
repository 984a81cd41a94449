import { readLogins } from '../inputs/logins.ts'
import { readMinutes } from '../inputs/minutes.ts'
import { readName } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatNumber } from '../text/format.ts'
import type { Verify } from './verify.ts'

/** What `git check-ref-format --branch` takes. */
const BRANCH = /^(?![-./])(?!.*(\.\.|\/\/|\/\.|@\{|\.lock(\/|$)))[^\s\p{Cc}~^:?*[\\]+(?<![./])$/u

/** It shares GitHub's 65,536 characters with Codex's description. */
const MAX_BODY_LENGTH = 10_000

/** The inputs that both jobs of the fix flow take. */
export function readFixInputs(reader: InputReader) {
  return {
    name: readName(reader),
    base: readBranch(reader, 'base'),
    branch: readBranch(reader, 'branch'),
    protectedPaths: reader.globs('protected-paths'),
    allowSecretsIn: reader.globs('allow-secrets-in'),
  }
}

export function readVerify(reader: InputReader): { verify: Verify | undefined; onlyIfFailing: boolean } {
  const command = reader.text('verify')
  const timeoutMinutes = readMinutes(reader, 'verify-timeout-minutes') ?? 20
  const onlyIfFailing = reader.boolean('only-if-failing') ?? false
  if (!command && onlyIfFailing)
    reader.reject('only-if-failing', 'needs `verify`, to tell whether anything is failing.')
  if (!command && reader.has('verify-timeout-minutes'))
    reader.reject('verify-timeout-minutes', 'has no use without `verify`.')
  return { verify: command ? { command, timeoutMinutes } : undefined, onlyIfFailing }
}

export function readPullRequestInputs(reader: InputReader) {
  const body = reader.text('body')
  if (body && body.length > MAX_BODY_LENGTH)
    reader.reject('body', `can have ${formatNumber(MAX_BODY_LENGTH)} characters at most.`)
  return {
    body: body && secrets.redact(body),
    labels: reader.list('labels'),
    reviewers: readLogins(reader, 'reviewers', /^[\w-]+(\[bot\]|\/[\w.-]+)?$/, 'a login, or a team as `org/team`'),
    assignees: readLogins(reader, 'assignees', /^[\w-]+(\[bot\])?$/, 'a login'),
    draft: reader.boolean('draft') ?? false,
  }
}

function readBranch(reader: InputReader, name: 'base' | 'branch'): string | undefined {
  return reader.matching(name, BRANCH, 'the name of a branch')?.replace(/^refs\/heads\//, '')
}
