import * as core from '@actions/core'
import { secrets } from '../secrets/redactor.ts'
import { oneLine, truncate } from '../text/format.ts'
import { stripInvisible, stripTerminalCodes } from '../text/invisible.ts'
import { hideFromProblemMatchers } from './problem-matchers.ts'

const ANNOTATION_LENGTH = 4_000

/**
 * Text that the runner can only print. It obeys `::command::` at the start of a line and `##[command]` anywhere,
 * and a control or invisible character could hide either, or a secret, from the checks below.
 */
export function asPlainText(text: string): string {
  const visible = stripInvisible(stripTerminalCodes(secrets.redact(text)).replace(/\r\n?/g, '\n'))
  return secrets
    .redact(visible)
    .replaceAll('##[', '## [')
    .replace(/(^|\n)([^\S\n]*)::/g, '$1$2: :')
}

let usesStandardError = false

/** For a process whose standard output is not the log. */
export function useStandardError(): void {
  usesStandardError = true
}

export function info(text: string): void {
  const shown = hideFromProblemMatchers(asPlainText(text))
  if (usesStandardError) console.error(shown)
  else core.info(shown)
}

/** Only when the run has debug logging on. */
export function debug(describe: () => string): void {
  if (!core.isDebug()) return
  if (usesStandardError) info(describe())
  else core.debug(asPlainText(describe()))
}

export function group(title: string, body: string): void {
  core.startGroup(truncate(oneLine(asPlainText(title)), 200))
  if (body) info(body)
  core.endGroup()
}

/** Folds away what a library prints while it works. */
export function inGroup<T>(title: string, work: () => Promise<T>): Promise<T> {
  return core.group(title, work)
}

export function warning(message: string): void {
  core.warning(truncate(asPlainText(message), ANNOTATION_LENGTH))
}

export function error(title: string, message: string): void {
  core.error(truncate(asPlainText(message), ANNOTATION_LENGTH), { title })
}

/** Redacts a credential here, and has the runner mask it in later steps too. */
export function mask(credential: string): void {
  secrets.add(credential)
  if (secrets.foundIn(credential)) core.setSecret(credential)
}
