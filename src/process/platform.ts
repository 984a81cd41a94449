/** What differs between Linux, macOS and Windows. */
export interface Platform {
  name: string
  /** The suffix of Codex's package version, and its folder in the tool cache. */
  target: string
  hasJail: boolean
  /** Codex's own sandbox can be counted on, so a failed probe means a broken run. */
  hasReliableSandbox: boolean
  hasProcessGroups: boolean
  hasProcFileSystem: boolean
  /** The oldest releases of Codex take this word after `codex sandbox`. */
  sandboxSubcommand: string
  shell: (script: string) => string[]
  executableSuffixes: readonly string[]
  /** The command line for a program that is a batch file on Windows, such as npm. */
  script: (path: string, args: string[]) => string[]
  /** Scripts, by file name, that run `argv` followed by their own arguments. */
  shims: (name: string, argv: string[]) => Record<string, string>
}

function shellShim(name: string, argv: string[]): Record<string, string> {
  const words = argv.map((word) => `'${word.replaceAll("'", `'\\''`)}'`)
  return { [name]: `#!/bin/sh\nexec ${words.join(' ')} "$@"\n` }
}

const LINUX: Omit<Platform, 'target'> = {
  name: 'Linux',
  hasJail: true,
  hasReliableSandbox: true,
  hasProcessGroups: true,
  hasProcFileSystem: true,
  sandboxSubcommand: 'linux',
  shell: (script) => ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', script],
  executableSuffixes: [''],
  script: (path, args) => [path, ...args],
  shims: shellShim,
}

const MACOS = { ...LINUX, name: 'macOS', hasJail: false, hasProcFileSystem: false, sandboxSubcommand: 'macos' }

const WINDOWS: Omit<Platform, 'target'> = {
  name: 'Windows',
  hasJail: false,
  hasReliableSandbox: false,
  hasProcessGroups: false,
  hasProcFileSystem: false,
  sandboxSubcommand: 'windows',
  shell: (script) => [
    'pwsh',
    '-NoProfile',
    '-Command',
    `$ErrorActionPreference = 'Stop'\n${script}\nexit $LASTEXITCODE`,
  ],
  executableSuffixes: ['.exe', '.cmd'],
  script: (path, args) => ['cmd.exe', '/d', '/c', 'call', path, ...args],
  shims: (name, argv) => ({
    ...shellShim(name, argv),
    [`${name}.cmd`]: `@${argv.map((word) => `"${word}"`).join(' ')} %*\r\n`,
  }),
}

export function describePlatform(os: NodeJS.Platform, arch: string): Platform {
  return { ...(os === 'win32' ? WINDOWS : os === 'darwin' ? MACOS : LINUX), target: `${os}-${arch}` }
}

export const platform = describePlatform(process.platform, process.arch)
