import gte from 'semver/functions/gte.js'

export const OLDEST_VERSION = '0.133.0'

/** The first release of Codex with each of these. */
export const SINCE = {
  sandboxWithoutSubcommand: '0.134.0',
  permissionProfiles: '0.138.0',
  fork: '0.148.0',
  endlessReconnects: '0.148.0',
  codeModeHost: '0.159.0',
  /** The oldest that is known to have it. 0.159.0 does not. */
  providerCapabilities: '0.177.4',
}

export const EXACT_VERSION = /^\d+\.\d+\.\d+(-[\w.-]+)?$/

/** A pre-release counts as the release that it leads to. */
export function isAtLeast(version: string, oldest: string): boolean {
  return gte(version, `${oldest}-0`, { loose: true })
}
