import { writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Step } from '../actions/step.ts'
import { Failure } from '../failure.ts'
import { capture } from '../process/command.ts'
import { platform } from '../process/platform.ts'
import { findProgram, trustedPath } from '../process/programs.ts'
import { runProcess } from '../process/run.ts'
import { isReserved } from '../secrets/environment.ts'

/** The machine's npm, with its user's settings and none of the checkout's. */
export class Npm {
  /** The registry's address, with a slash at the end. npm is slow to start, so it is asked at once. */
  readonly registry: Promise<string>
  readonly #step: Step

  constructor(step: Step) {
    this.#step = step
    this.registry = this.#findRegistry()
    step.awaitBeforeExit(this.registry)
  }

  async run(...args: string[]): Promise<string> {
    const npm = findProgram('npm')
    if (!npm) throw new Error('There is no npm on PATH to try instead.')
    const { scratch, signal } = this.#step
    // A package.json stops npm from looking further up for a project, whose .npmrc could name any registry.
    writeFileSync(join(scratch, 'package.json'), '{}')
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isReserved(name)))
    const argv = platform.script(npm, [
      ...args,
      '--loglevel=error',
      '--no-update-notifier',
      '--fetch-retries=1',
      '--fetch-retry-mintimeout=1000',
    ])
    const { exitCode, stdout, stderr } = await capture((output) =>
      runProcess({ argv, env: { ...env, PATH: trustedPath().join(delimiter) }, cwd: scratch }, { ...output, signal }),
    )
    if (exitCode !== 0) throw new Error(stderr)
    return stdout
  }

  async #findRegistry(): Promise<string> {
    let address = process.env.npm_config_registry || process.env.NPM_CONFIG_REGISTRY
    if (!address) {
      if (!findProgram('npm'))
        throw new Failure(
          'install',
          'There is no npm on PATH to name a registry. Set `npm_config_registry` to the address of an npm registry.',
        )
      const settings = await this.run('config', 'get', '@openai:registry', 'registry')
      address = /=(https?:\S+)/.exec(settings)?.[1] ?? ''
    }
    if (!URL.canParse(address))
      throw new Failure('install', 'The npm registry’s address is not a URL. Correct `npm_config_registry`.')
    return address.replace(/\/*$/, '/')
  }
}
