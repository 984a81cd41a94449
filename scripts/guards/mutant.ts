/** The source with `code` replaced. It must stand there exactly once, or the wrong place might be changed. */
export function mutate(source, { file, code, replacement }) {
  const parts = source.split(code)
  if (parts.length !== 2) throw new Error(`its code stands ${parts.length - 1} times in src/${file}, and not once`)
  return parts.join(replacement)
}

/** What keeps Jest's results for a mutant from proving its guard, if anything does. */
export function judgeMutant(smoke, guarded) {
  if (smoke.length === 0 || smoke.some(({ status }) => status !== 'passed')) return 'without it, the build does not run'
  const failures = guarded.filter(({ status }) => status === 'failed').flatMap(({ failureMessages }) => failureMessages)
  if (failures.length === 0) return 'without it, its test still passes'
  if (failures.every((message) => message.includes('Unexpected error'))) return 'without it, the action only crashes'
  return undefined
}
