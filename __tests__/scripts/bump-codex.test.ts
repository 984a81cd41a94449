import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { beforeEach, expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/cleanup.ts'
import { ROOT, TESTED_VERSION } from '../support/codex.ts'
import { writeFiles } from '../support/git.ts'
import { Registry } from '../support/registry.ts'

const RELEASE_FILE = 'src/codex/release.json'
const TARGETS = ['linux', 'darwin', 'win32'].flatMap((os) => [`${os}-x64`, `${os}-arm64`])
const hashOf = (text) => `sha512-${createHash('sha512').update(text).digest('base64')}`

let project
let registry
const read = (path) => readFileSync(join(project, path), 'utf8')

// The real build, on a project small enough to build at once.
beforeEach(async () => {
  project = temporaryFolder()
  for (const path of [RELEASE_FILE, 'scripts/build.ts', 'scripts/bundle.ts', 'tsconfig.json'])
    cpSync(join(ROOT, path), join(project, path))
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'))
  const entry = (path) => `import release from '${path}' with { type: 'json' }\nconsole.log(release)\n`
  writeFiles(project, {
    'package.json': '{ "type": "module" }',
    'src/index.ts': entry('./codex/release.json'),
    'src/cli/index.ts': '',
  })
  registry = await Registry.start()
})

function release(version, targets = TARGETS) {
  registry.publish(version)
  registry.tags.latest = version
  for (const target of targets) {
    const name = `${version}-${target}`
    writeFiles(project, { [name]: name })
    registry.publish(name, join(project, name))
  }
}

function bump(...args) {
  const env = { PATH: process.env.PATH, HOME: project, npm_config_registry: registry.url }
  return promisify(execFile)(process.execPath, [join(ROOT, 'scripts/bump-codex.ts'), ...args], { cwd: project, env })
}

test('moves the version and the six hashes to the newest release, and rebuilds dist/', async () => {
  release('9.0.0')
  release('9.1.0')
  await bump()
  const integrity = Object.fromEntries(TARGETS.map((target) => [target, hashOf(`9.1.0-${target}`)]))
  expect(JSON.parse(read(RELEASE_FILE))).toEqual({ version: '9.1.0', integrity })
  expect(read('dist/index.js')).toContain(integrity['win32-arm64'])
})

test.each([
  ['a version that does not exist', ['8.0.0'], 'does not name one release'],
  ['a range of several', ['>=0.100.0'], 'does not name one release'],
  ['a version that is too old', ['0.100.0'], 'too old'],
  ['a release that lacks a platform', ['9.0.0'], 'no SHA-512 hash for Codex 9.0.0-linux-arm64'],
  ['other hashes for the same version', [TESTED_VERSION], 'differ'],
  ['two versions', ['9.0.0', '9.1.0'], 'Usage'],
])('refuses %s, and changes nothing', async (_, args, words) => {
  release('0.100.0')
  release(TESTED_VERSION)
  release('9.0.0', ['linux-x64'])
  const before = read(RELEASE_FILE)
  await expect(bump(...args)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining(words) })
  expect(read(RELEASE_FILE)).toBe(before)
  expect(existsSync(join(project, 'dist'))).toBe(false)
})
