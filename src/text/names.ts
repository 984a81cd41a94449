import { globMatcher } from './globs.ts'

/** Matches tags or labels, in any letter case. They are not paths, so `*` also matches a slash. */
export function nameMatcher(globs: readonly string[]): (name: string) => boolean {
  const exact = new Set(globs.map((glob) => glob.toLowerCase()))
  // To picomatch, a name such as `help (easy)` would be a regular expression.
  const escaped = globs.map((glob) => glob.replace(/[()|+"^$!]/g, '\\$&'))
  const matchers = escaped.map((glob) => globMatcher([glob], { bash: true, dot: true, nocase: true, windows: false }))
  return (name) => exact.has(name.toLowerCase()) || matchers.some((matches) => matches(name))
}
