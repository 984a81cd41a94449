import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { CACHE, TARGET } from '../../__tests__/support/codex.ts'

/** The runner ships the official build of Node. Others link the system's zlib, which inflates much more slowly. */
export function restartOnOfficialNode() {
  if (!process.config.variables.node_shared_zlib) return
  const prefix = join(CACHE, 'official-node')
  const node = join(prefix, `node_modules/node-${TARGET}/bin/node`)
  if (!existsSync(node)) {
    mkdirSync(prefix, { recursive: true })
    execFileSync('npm', ['install', '--silent', '--no-save', '--prefix', prefix, `node-${TARGET}@24`], {
      stdio: 'inherit',
    })
  }
  const env = { ...process.env, PATH: [dirname(node), process.env.PATH].join(delimiter) }
  process.exit(spawnSync(node, process.argv.slice(1), { env, stdio: 'inherit' }).status ?? 1)
}
