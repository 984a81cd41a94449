import { chmodSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { temporaryFolder } from '../support/cleanup.ts'
import { changesOn, fixAndOpen, treeOf, treeOnDisk } from '../support/fix.ts'
import { gitIn, writeFiles } from '../support/git.ts'
import { Job } from '../support/job.ts'

const LONG = Array.from({ length: 30 }, (_, line) => `line ${line}\n`).join('')

test('every kind of change arrives byte for byte, whatever the user’s git config', async () => {
  const job = await Job.start({ files: { 'a.txt': 'a\n', 'b.txt': 'b\n', 'run.sh': 'true\n', 'old.txt': LONG } })
  writeFiles(job.home, { '.gitconfig': '[diff]\nnoprefix = true\nexternal = false\n[core]\nautocrlf = true\n' })
  job.git('config', 'diff.noprefix', 'true')
  const git = 'git -c core.autocrlf=false -c user.name=agent -c user.email=agent@example.com'
  const command = `set -e
    echo committed > a.txt; ${git} commit -qam Change
    echo staged > b.txt; ${git} add b.txt
    printf '\\0\\1\\377' > new.bin; printf 'one\\r\\ntwo' > 'naïve name.txt'
    chmod +x run.sh; ln -s a.txt link; mv old.txt new.txt`
  const { generated, branch } = await fixAndOpen(job, command, { sandbox: 'danger-full-access' })

  const paths = ['a.txt', 'b.txt', 'link', 'naïve name.txt', 'new.bin', 'new.txt', 'old.txt', 'run.sh']
  expect(JSON.parse(generated.outputs['changed-files'])).toEqual(paths)
  expect(job.git('log', '-1', '--format=%s')).toBe('Change')
  expect(treeOf(job, branch)).toBe(treeOnDisk(job.git))

  job.checkout().git('apply', generated.outputs['patch-file'])
  expect(treeOnDisk(job.git)).toBe(treeOf(job, branch))
})

test('what earlier steps, verify and the action leave is not in the patch, and the description says so', async () => {
  const files = { '.gitignore': 'build/\n', 'lock.json': '1\n', 'sum.txt': '1\n', '.codex/config.toml': '' }
  const job = await Job.start({ files })
  job.write({ 'lock.json': '2\n', 'test.log': 'failed\n' })
  const { branch } = await fixAndOpen(job, 'echo 3 > sum.txt; mkdir build; touch build/out', {
    verify: 'touch coverage.txt; echo formatted >> sum.txt',
    'codex-home': '.codex',
    'output-file': 'reply.md',
  })

  expect(readdirSync(join(job.workspace, '.codex/sessions'))).not.toEqual([])
  expect(changesOn(job, branch)).toEqual(['M\tsum.txt'])
  expect(job.github.repository.read(branch, 'sum.txt')).toBe('3')
  expect(job.github.pulls[0].body).toMatch(/left out: `lock.json`\./)
})

const NAMES = ['a', 'A', 'b c', 'naïve', '-x', '"q"', 'back\\slash', 'tab\t', 'new\nline', '*', ':(top)', '日本', ' ']
const name = fc.constantFrom(...NAMES)
const line = fc.constantFrom(
  'one\n',
  'two\r\n',
  '\n',
  'end',
  ' \t\n',
  '--- a/a\n',
  '@@ -1 +1 @@\n',
  '\\ No newline\n',
  LONG,
)
const content = fc.oneof(
  fc.array(line).map((lines) => lines.join('')),
  fc.uint8Array({ maxLength: 200 }),
)
const entry = fc.oneof(
  { weight: 4, arbitrary: fc.record({ content, mode: fc.constantFrom(0o644, 0o755) }) },
  { weight: 1, arbitrary: fc.record({ link: name }) },
)
const edits = fc.array(fc.tuple(fc.array(name, { minLength: 1, maxLength: 2 }), fc.option(entry, { freq: 4 })), {
  minLength: 25,
  maxLength: 40,
})

/** Each edit replaces what is in its way, so files become folders and links, and the other way round. */
function edit(root, list) {
  for (const [steps, entry] of list) {
    const [top, path] = [join(root, steps[0]), join(root, ...steps)]
    const isFolder = readdirSync(root, { withFileTypes: true }).some((it) => it.name === steps[0] && it.isDirectory())
    if (!isFolder) rmSync(top, { force: true })
    rmSync(path, { recursive: true, force: true })
    if (!entry) continue
    if (steps.length > 1) mkdirSync(top, { recursive: true })
    if (entry.link) symlinkSync(`missing ${entry.link}`, path)
    else {
      writeFileSync(path, entry.content)
      chmodSync(path, entry.mode)
    }
  }
}

test('for random edits, the pushed tree equals the agent’s tree', async () => {
  const property = fc.asyncProperty(edits, edits, async (before, after) => {
    const job = await Job.start()
    const source = temporaryFolder()
    const git = gitIn(source)
    git('clone', '--quiet', job.github.repository.folder, '.')
    edit(source, before)
    git('add', '--all')
    git('commit', '--quiet', '--message=Fill')
    git('push', '--quiet')
    edit(source, after)
    job.github.filesOf = () => []

    const command = `rm -r ./*; cp -a ${source}/* .`
    const { branch } = await fixAndOpen(job.on('push', {}).checkout(), command)
    expect(job.model.toolOutputs).toEqual([''])
    expect(treeOf(job, branch)).toBe(treeOnDisk(git))
  })
  await fc.assert(property, { numRuns: 4, endOnFailure: true })
}, 120_000)

test('verify sees a Codex home in the checkout as it is, less the login and the sessions', async () => {
  const job = await Job.start({ files: { 'README.md': 'old\n', '.codex/config.toml': '' } })
  job.write({ '.codex/auth.json': '"login"' })
  const verify = 'git diff --exit-code .codex && ! grep -r -e login -e session_meta .codex'

  const { branch } = await fixAndOpen(job, 'echo new > README.md', { verify, 'codex-home': '.codex' })

  expect(changesOn(job, branch)).toEqual(['M\tREADME.md'])
})
