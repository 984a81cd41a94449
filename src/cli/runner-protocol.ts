// The runner's side of its protocol with a step, as far as a terminal needs it.

const PREFIXES: Record<string, string> = { group: '▸ ', warning: 'Warning: ', error: 'Error: ' }

/** A line of the step's log. Plain text has no `command`. */
export function parseLogLine(line: string): { command: string | undefined; text: string } {
  const [, command, data = ''] = /^::([\w-]+)(?: [^:]*)?::(.*)$/s.exec(line) ?? []
  return { command, text: command ? data.replace(/%(0A|0D|25)/g, decodeURIComponent) : line }
}

/** A line of the step's log as a person should see it, if at all. */
export function renderLogLine(line: string): string | undefined {
  const { command, text } = parseLogLine(line)
  const prefix = command ? PREFIXES[command] : ''
  return prefix === undefined ? undefined : prefix + text
}

export function parseOutputs(file: string): Record<string, string> {
  return Object.fromEntries(
    [...file.matchAll(/^([\w-]+)<<(\S+)\r?\n(.*?)\r?\n\2$/gms)].map(([, name, , value]) => [name, value]),
  )
}
