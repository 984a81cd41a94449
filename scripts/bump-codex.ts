// Moves the default Codex, with the hash of each platform's package, to a version or dist-tag. Then rebuilds dist/.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { EXACT_VERSION, isAtLeast, OLDEST_VERSION } from '../src/codex/versions.ts'

const RELEASE_FILE = 'src/codex/release.json'

function refuse(message) {
  console.error(`${message} Nothing was changed.`)
  process.exit(1)
}

/** A field of the one package that `version` names, if there is exactly one. */
function view(version, field) {
  const args = ['view', `@openai/codex@${version}`, field, '--json', '--prefer-online', '--loglevel=error']
  const { status, stdout } = spawnSync('npm', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
  const values = status === 0 && stdout.trim() ? [JSON.parse(stdout)].flat() : []
  return values.length === 1 ? values[0] : ''
}

function integrityOf(version) {
  const integrity = view(version, 'dist.integrity')
  if (!integrity.startsWith('sha512-'))
    refuse(`The registry has no SHA-512 hash for Codex ${version}. If the release is new, try again later.`)
  return integrity
}

const [wanted = 'latest', ...extra] = process.argv.slice(2)
if (extra.length > 0) refuse('Usage: npm run bump-codex -- [version or dist-tag].')

const version = view(wanted, 'version')
if (!EXACT_VERSION.test(version))
  refuse(`"${wanted}" does not name one release of Codex. Give a version or a dist-tag.`)
if (!isAtLeast(version, OLDEST_VERSION)) refuse(`Codex ${version} is too old. Give ${OLDEST_VERSION} or later.`)

const before = JSON.parse(readFileSync(RELEASE_FILE, 'utf8'))
const hashes = Object.keys(before.integrity).map((target) => [target, integrityOf(`${version}-${target}`)])
// A published package never changes, so a new hash for the same version is not to be trusted.
if (version === before.version && hashes.some(([target, hash]) => hash !== before.integrity[target]))
  refuse(`The registry's hashes for Codex ${version} differ from those in ${RELEASE_FILE}. Check the registry.`)

writeFileSync(RELEASE_FILE, `${JSON.stringify({ version, integrity: Object.fromEntries(hashes) }, null, 2)}\n`)
execFileSync(process.execPath, ['scripts/bundle.ts'], { stdio: 'inherit' })
console.log(`Codex ${before.version} → ${version}. Run \`npm test\`, then commit ${RELEASE_FILE} and dist/.`)
