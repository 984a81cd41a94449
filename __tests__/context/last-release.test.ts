import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { findLastRelease } from '../../src/context/last-release.ts'
import { compareVersions, parseVersionTag } from '../../src/context/version-tag.ts'
import { GitHub as Client } from '../../src/github/github.ts'
import { GITHUB_TOKEN, GitHub, REPOSITORY } from '../support/github/github.ts'
import { addHistory } from '../support/history.ts'

/** `history` has a word for each commit: its tags joined by `+`, or `-`. One in brackets is on a branch of its own. */
async function startOf(history, { tag, pattern, releases = [], prepare = () => {} } = {}) {
  const github = await GitHub.start()
  for (const [index, word] of history.split(' ').entries()) {
    const tags = word === '-' ? [] : word.replace(/[[\]]/g, '').split('+')
    addHistory(github, [[`Commit ${index}`, ...tags]], word.startsWith('[') ? `release-${index}` : 'main')
  }
  github.releases.push(...releases)
  prepare(github.repository)
  const client = new Client({ fullName: REPOSITORY, apiUrl: github.url }, GITHUB_TOKEN, new AbortController().signal)
  return findLastRelease(client, { tag, commit: github.repository.resolve(tag ?? 'main') }, pattern)
}

const prerelease = (tag_name) => ({ releases: [{ tag_name, prerelease: true }] })

test.each([
  ['api-v1.0.0 web-v3.0.0 api-v1.1.0', { tag: 'api-v1.1.0' }, 'api-v1.0.0'],
  ['v1.0.0 vscode-v1.0.5 v1.1.0', { tag: 'v1.1.0' }, 'v1.0.0'],
  ['1.0.0 v1.1.0', { tag: 'v1.1.0' }, '1.0.0'],
  ['@acme/s3@1.0.0 @acme/ui@2.0.0 -', { pattern: '@acme/s3@*' }, '@acme/s3@1.0.0'],
  ['web-v3.0.0 api-v1.0.0', { tag: 'api-v1.0.0' }, undefined],
  ['v1.0.0 - [v2.0.0] -', {}, 'v2.0.0'],
  ['[v1.0.0] - [v2.0.0] -', {}, 'v2.0.0'],
  ['v1.0.0 [v1.0.1] v1.1.0 -', {}, 'v1.1.0'],
  ['v1.0.0 - [v1.0.1] v2.0.0', { tag: 'v1.0.1' }, 'v1.0.0'],
  ['v1.0.0 v1.1.0 v1.2.0', { tag: 'v1.1.0' }, 'v1.0.0'],
  ['v2024.1.0 v1.0.0 -', {}, 'v1.0.0'],
  ['v2024.1.0 v1.0.0', { tag: 'v1.0.0' }, 'v2024.1.0'],
  ['v1.0.0 nightly', prerelease('nightly'), 'v1.0.0'],
  ['- nightly', prerelease('nightly'), undefined],
  ['v1.0.0 v1.1.0 -', prerelease('v1.1.0'), 'v1.0.0'],
  ['v1.0.0 v2.0.0-rc.1 v2.0.0', { tag: 'v2.0.0' }, 'v1.0.0'],
  ['v1.0.0-rc.1 v1.0.0', { tag: 'v1.0.0' }, undefined],
  ['v1.0.0-rc.9 v1.0.0-rc.10 v1.0.0-rc.11', { tag: 'v1.0.0-rc.11' }, 'v1.0.0-rc.10'],
  ['v1.2.0 v1.2.1+v1.2+v1+latest', { tag: 'v1.2.1' }, 'v1.2.0'],
  ['v1.1 v1.2 v1.2.1', { tag: 'v1.2.1' }, 'v1.2'],
  ['v1.0.0 build-77 v1', {}, 'v1.0.0'],
  ['release-2027-01-02 release-2027-02-01 -', {}, 'release-2027-02-01'],
  ['v0.9.0 1.1.0.Final -', { releases: [{ tag_name: '1.1.0.Final', draft: false }] }, '1.1.0.Final'],
  ['v1.0 v3 -', { releases: [{ tag_name: 'v3', draft: false }] }, 'v3'],
  ['v1.0.0 v2.0.0-rc.1 -', { releases: [{ tag_name: 'v2.0.0-rc.1', draft: false }] }, 'v1.0.0'],
  ['v1.0.0 v1.1.0 -', { releases: [{ tag_name: 'v1.1.0', draft: true }] }, 'v1.1.0'],
  ['walrus -', { releases: [{ tag_name: 'walrus' }] }, 'walrus'],
])('in %s, with %j, the start is %s', async (history, options, start) => {
  expect(await startOf(history, options)).toBe(start)
})

test('an annotated tag is found behind more commits than are walked, and more tags than are compared', async () => {
  function prepare(repository) {
    const old = Array.from({ length: 150 }, (_, patch) => `create refs/tags/v0.1.${patch} main~1\n`)
    repository.git('update-ref', '--stdin', { input: old.join('') })
    repository.git('tag', '--annotate', '--message=Release', 'v0.2.0', 'main')
    repository.commit('main', {}, { times: 1_001 })
  }
  expect(await startOf('- -', { prepare })).toBe('v0.2.0')
})

test('a tag gives back the package and the version that it was made of', async () => {
  const prefix = fc.constantFrom('', 'api-', 'dev/', 's3-', '@acme/ui@', 'python3.12-')
  const numbers = fc.array(fc.nat(3_000), { minLength: 3, maxLength: 4 })
  const suffix = fc.constantFrom('', '-rc.1', 'b2', '-beta.1.2.3')
  const property = fc.property(prefix, fc.constantFrom('', 'v'), numbers, suffix, (prefix, v, numbers, suffix) => {
    const tag = parseVersionTag(`${prefix}${v}${numbers.join('.')}${suffix}+build.5`)
    expect(tag).toMatchObject({ prefix, numbers, suffix })
    expect(compareVersions(tag, parseVersionTag(numbers.join('.')))).toBe(suffix ? -1 : 0)
  })
  await fc.assert(property)
})
