// Runs a script with a new enough Node and the dependencies installed. This file alone has to work on an old Node.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = dirname(dirname(fileURLToPath(import.meta.url)))
const env = { ...process.env }

function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: 'inherit' })
  if (error) console.error(`${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

function findNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major > 24 || (major === 24 && minor >= 14)) return process.execPath

  const prefix = join(root, '.cache', 'node')
  const node = join(prefix, 'bin', 'node')
  if (existsSync(node)) return node
  if (spawnSync('micromamba', ['--version']).status !== 0) {
    console.error(
      `This project needs Node 24.14 or later, and found ${process.version}. Install that, or micromamba, and run the command again.`,
    )
    process.exit(1)
  }
  console.error(`Node ${process.versions.node} is too old. Getting Node 24 from conda-forge, into .cache/node.`)
  run('micromamba', 'create', '--quiet', '--yes', '--prefix', prefix, '--channel', 'conda-forge', 'nodejs>=24.14,<25')
  return node
}

function installDependencies() {
  const stamp = join(root, 'node_modules', '.lock-hash')
  const hash = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return
  run('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund')
  writeFileSync(stamp, hash)
}

const node = findNode()
env.PATH = [dirname(node), join(root, 'node_modules', '.bin'), env.PATH].join(delimiter)
installDependencies()
run(node, ...process.argv.slice(2))
