import * as core from '@actions/core'
import { secrets } from '../safety/secrets.ts'
import { withoutInvisibles, withoutTerminalCodes } from '../text/unseen.ts'
import { clip, oneLine } from '../text/wording.ts'

const ANNOTATION_LENGTH = 4_000

/**
 * Text that the runner can only print. It obeys `::command::` at the start of a line and `##[command]` anywhere,
 * and a control or invisible character could hide either, or a secret, from the checks below.
 */
export function inert(text: string): string {
  const visible = withoutInvisibles(withoutTerminalCodes(secrets.redact(text)).replace(/\r\n?/g, '\n'))
  return secrets
    .redact(visible)
    .replaceAll('##[', '## [')
    .replace(/(^|\n)([^\S\n]*)::/g, '$1$2: :')
}

export function info(text: string): void {
  core.info(inert(text))
}

export function group(title: string, body: string): void {
  core.startGroup(clip(oneLine(inert(title)), 200))
  if (body) info(body)
  core.endGroup()
}

/** Folds away what a library prints while it works. */
export function folded<T>(title: string, work: () => Promise<T>): Promise<T> {
  return core.group(title, work)
}

export function warning(message: string): void {
  core.warning(clip(inert(message), ANNOTATION_LENGTH))
}

export function error(title: string, message: string): void {
  core.error(clip(inert(message), ANNOTATION_LENGTH), { title })
}

/** Redacts a credential here, and has the runner mask it in later steps too. */
export function mask(credential: string): void {
  secrets.add(credential)
  if (secrets.foundIn(credential)) core.setSecret(credential)
}
