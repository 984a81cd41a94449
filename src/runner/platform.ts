// What differs between Linux, macOS and Windows.

export const STRATEGIES = ['drop-sudo', 'isolate', 'unprivileged-user', 'read-only', 'unsafe'] as const
export type Strategy = (typeof STRATEGIES)[number]

export interface Platform {
  name: string
  /** The suffix of Codex's package version, and its folder in the tool cache. */
  target: string
  strategies: readonly Strategy[]
  /** The safest strategy that changes nothing on the machine. */
  gentleStrategy: Strategy
  hasJail: boolean
  /** Codex's sandbox is reliable enough that a failed probe means a broken run. */
  probesSandbox: boolean
  /** The oldest releases of Codex take this word after `codex sandbox`. */
  sandboxWord: string
  /** How to find what a process left behind where there is no jail. */
  strays: 'proc' | 'ps' | 'taskkill'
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

const unix = {
  probesSandbox: true,
  shell: (script: string) => ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', script],
  executableSuffixes: [''],
  script: (path: string, args: string[]) => [path, ...args],
  shims: shellShim,
}

export function describePlatform(os: NodeJS.Platform, arch: string): Platform {
  const target = `${os}-${arch}`
  if (os === 'win32') {
    return {
      name: 'Windows',
      target,
      strategies: ['unsafe'],
      gentleStrategy: 'unsafe',
      hasJail: false,
      probesSandbox: false,
      sandboxWord: 'windows',
      strays: 'taskkill',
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
  }
  if (os === 'darwin') {
    const strategies = STRATEGIES.filter((strategy) => strategy !== 'isolate')
    return {
      ...unix,
      name: 'macOS',
      target,
      strategies,
      gentleStrategy: 'unsafe',
      hasJail: false,
      sandboxWord: 'macos',
      strays: 'ps',
    }
  }
  return {
    ...unix,
    name: 'Linux',
    target,
    strategies: STRATEGIES,
    gentleStrategy: 'isolate',
    hasJail: true,
    sandboxWord: 'linux',
    strays: 'proc',
  }
}

export const platform = describePlatform(process.platform, process.arch)
