import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import release from '../../src/codex/release.json' with { type: 'json' }
import { describePlatform, platform } from '../../src/process/platform.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { parse } from '../support/inputs.ts'

const actual = { ...platform }
const pretend = (os) => Object.assign(platform, describePlatform(os, 'arm64'))
afterEach(() => Object.assign(platform, actual))

test('every platform has a built-in hash', () => {
  const targets = ['linux', 'darwin', 'win32'].flatMap((os) =>
    ['x64', 'arm64'].map((arch) => describePlatform(os, arch).target),
  )

  expect(Object.keys(release.integrity).sort()).toEqual(targets.sort())
})

test('Windows takes unsafe only', async () => {
  pretend('win32')

  await expect(parse({ sandbox: 'read-only' })).rejects.toThrow(
    "can't be `drop-sudo` on Windows. Set it to one of: unsafe.",
  )
  expect((await parse({ 'safety-strategy': 'unsafe', sandbox: 'read-only' })).confinement).toBe('none')
})

test('macOS drops sudo without a jail, so full access needs unsafe', async () => {
  pretend('darwin')

  expect(await parse({})).toMatchObject({ confinement: 'codex-sandbox', dropsSudo: true })
  await expect(parse({ 'safety-strategy': 'isolate' })).rejects.toThrow('on macOS')
  await expect(parse({ sandbox: 'danger-full-access' })).rejects.toThrow('macOS has no jail')
})

test('a shim passes on any words, and then its own arguments', () => {
  const shim = join(temporaryFolder(), 'shim')
  writeFileSync(shim, platform.shims('shim', ['printf', '%s|', "it's $HOME"]).shim, { mode: 0o755 })

  expect(execFileSync(shim, ['a b'], { encoding: 'utf8' })).toBe("it's $HOME|a b|")
})
