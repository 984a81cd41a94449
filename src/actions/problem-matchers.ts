// The runner tries each line of the log on the problem matchers that earlier steps added, and makes an annotation of
// any that fits. They can't be paused, and one that is removed stays so for later steps. Their `\s` is ASCII only, so
// a no-break space in one place stops them, and the line looks the same.

/** What comes before that space, for the matchers of GitHub's own `setup-*` actions. */
const BEFORE_SPACE = [
  // tsc, csc, and ESLint's stylish and compact formats.
  /(?:\)\s*:|\d\s+-|\d:\d+|\d,)\s+(?:[Ee]rror|[Ww]arning|[Ii]nfo)/,
  /\.go:(?:\d+:\d+:)?/,
  // Python's tracebacks.
  /",\sline/,
  /Exception in thread/,
]

const SPACE = new RegExp(`[ \\t\\f\\v](?<=(?:${BEFORE_SPACE.map(({ source }) => source).join('|')}).)`, 'g')

export function hideFromProblemMatchers(text: string): string {
  return text.replace(SPACE, '\u00A0')
}
