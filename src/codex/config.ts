/** A `-c` flag for each `key=value`. */
export function configFlags(...settings: (string | false | undefined)[]): string[] {
  return settings.flatMap((setting) => (setting ? ['-c', setting] : []))
}

/** A value as inline TOML. JSON's strings, numbers and booleans are TOML's too. */
export function toToml(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(toToml)}]`
  const key = (name: string) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name))
  return `{${Object.entries(value).map(([name, inner]) => `${key(name)}=${toToml(inner)}`)}}`
}
