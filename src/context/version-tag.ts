/** A tag that has a version in it, such as `api-v1.2.0-rc.1`. */
export interface VersionTag {
  name: string
  /** What comes before the version and its `v`. It names the package in a monorepo. */
  prefix: string
  numbers: number[]
  /** What follows the numbers, apart from build metadata. It marks a pre-release. */
  suffix: string
}

/** The most specific form comes first, since a package's name may have digits too, as in `python3.12-v1.0.0`. */
const VERSION_FORMS = [/v?(\d+(?:\.\d+){2,})/i, /v?(\d+\.\d+)/i, /v?(\d+(?:[-_]\d+)*)$/i]

export function parseVersionTag(name: string): VersionTag | undefined {
  const match = VERSION_FORMS.map((form) => form.exec(name)).find(Boolean)
  if (!match?.[1]) return undefined
  return {
    name,
    prefix: name.slice(0, match.index),
    numbers: match[1].split(/\D/).map(Number),
    suffix: name.slice(match.index + match[0].length).replace(/\+.*/, ''),
  }
}

/** `v1.2` and `v1.2.3` are. `v1`, `build-77` and `v1.2.3-rc.1` are not. */
export function isFullVersion({ name, numbers, suffix }: VersionTag): boolean {
  return !suffix && name.includes('.') && numbers.length > 1
}

export function compareVersions(a: VersionTag, b: VersionTag): number {
  for (let index = 0; index < Math.max(a.numbers.length, b.numbers.length); index++) {
    const difference = (a.numbers[index] ?? 0) - (b.numbers[index] ?? 0)
    if (difference !== 0) return difference
  }
  // A pre-release comes before its full version.
  return Number(!a.suffix) - Number(!b.suffix) || a.suffix.localeCompare(b.suffix, 'en', { numeric: true })
}
