import picomatch from 'picomatch'
import { Failure } from '../failure.ts'
import { truncate } from './format.ts'
import { TimeLimit } from './time-limit.ts'

/** Estimates for the worst name of a length. They come to less than a millisecond, and less than a second. */
const MAX_UNTIMED_STEPS = 1e5
const MAX_BRIEF_STEPS = 1e8
const TIMEOUT_MS = 2_000

const timeLimit = new TimeLimit()

const escaped = (kept: string, special?: string) => (special ? `\\${special}` : kept)

/**
 * Matches paths in any letter case, as .gitignore does: a glob with no slash applies at any depth, a folder covers
 * all that is in it, and `!glob` overrides the globs before it.
 */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const rules = globs.map((glob) => {
    const isNegated = glob.startsWith('!')
    const pattern = glob.slice(isNegated ? 1 : 0).replace(/\/+$/, '')
    const rooted = pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`
    // To picomatch, a folder such as `app/(auth)` would be a regular expression.
    const plain = rooted.replace(/\\.|\[[^\]/]+\]|([()|+@"^$]|^!)/gs, escaped)
    // Brackets may be a class, as in `*.[ch]`, or part of a name, as in `app/[...slug]`.
    const literal = rooted.replace(/\\.|([[\]()|+@"^$]|^!)/gs, escaped)
    const spellings = [plain, literal].flatMap((spelling) => [spelling, `${spelling}/**`])
    return { isNegated, matches: globMatcher(spellings, { dot: true, flags: 'is', windows: false }) }
  })
  return (path) => rules.findLast((rule) => rule.matches(path))?.isNegated === false
}

/** picomatch tries every way to share a name out among the wildcards, which can take hours for a name made to that end. */
export function globMatcher(spellings: string[], options: picomatch.PicomatchOptions): (name: string) => boolean {
  const matches = picomatch(spellings, options)
  const [glob = ''] = spellings
  // `**` stops only at slashes.
  const globstars = glob.match(/\*\*(?=\/)/g)?.length ?? 0
  const stars = (glob.match(/\*+/g)?.length ?? 0) - globstars
  return (name) => {
    const steps = name.length ** stars * name.split('/').length ** globstars
    if (steps <= MAX_UNTIMED_STEPS) return matches(name)
    const result = timeLimit.run(() => matches(name), TIMEOUT_MS, { isBrief: steps <= MAX_BRIEF_STEPS })
    if (result) return result.value
    throw new Failure(
      'too-large',
      `Matching ${truncate(name, 100)} against the glob ${glob} takes too long. Shorten that name, or use fewer wildcards.`,
    )
  }
}
