export const OLDEST_VERSION = '0.133.0'

/** The first release of Codex with each of these. */
export const SINCE = {
  sandboxWithoutPlatformWord: '0.134.0',
  permissionProfiles: '0.138.0',
  fork: '0.148.0',
  endlessReconnects: '0.148.0',
}

export const EXACT_VERSION = /^\d+\.\d+\.\d+(-[\w.-]+)?$/

/** Compares releases by number. `semver` is loaded only for ranges, to keep it off a warm start. */
export function isAtLeast(version: string, oldest: string): boolean {
  const rank = (text: string) => text.split(/[.-]/, 3).reduce((sum, part) => sum * 10_000 + Number(part), 0)
  return rank(version) >= rank(oldest)
}
