import picomatch from 'picomatch'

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
    return { isNegated, matches: picomatch(spellings, { dot: true, flags: 'is', windows: false }) }
  })
  return (path) => rules.findLast((rule) => rule.matches(path))?.isNegated === false
}
