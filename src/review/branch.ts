// The review of a local branch. It needs no GitHub, and writes nothing to the repository.
import { cpSync, existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import * as log from '../actions/log.ts'
import { ChangeWriter } from '../context/changes.ts'
import { Failure } from '../failure.ts'
import { decodeBytes, Git, NO_USER_CONFIG, splitOnNul } from '../git/git.ts'
import { isShallow, openLocal, readCommits, resolveCommit } from '../git/local.ts'
import { changesBetween, commitTree } from '../git/objects.ts'
import { type Origin, PartialClone } from '../git/partial-clone.ts'
import { createStore } from '../git/store.ts'
import { pluralise, truncate } from '../text/format.ts'
import { changeIn } from './change.ts'
import { LegacyReviews } from './legacy.ts'
import type { ReviewSubject, SubjectOptions } from './subject.ts'

const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master']
const MAX_COMMITS = 250
const MESSAGE_LENGTH = 2_000

/** All that differs between the tracked files on disk and the commit where the branch left its base. */
export async function branchSubject(named: string | undefined, options: SubjectOptions): Promise<ReviewSubject> {
  const { root, markers, excludePaths, step } = options
  const { git, head } = await openLocal(root, 'review', step.signal)
  const base = await findBase(git, head, named)
  const gitPath = async (name: string) => resolve(root, decodeBytes(await git.run(['rev-parse', '--git-path', name])))

  const folder = join(step.scratch, 'branch.git')
  const format = await git.run(['rev-parse', '--show-object-format'])
  createStore(folder, ['bare = true', '[extensions]', `objectFormat = ${format}`])
  writeFileSync(join(folder, 'objects/info/alternates'), `${await gitPath('objects')}\n`)
  // After a timeout, git is still needed to keep what was read.
  const store = new Git({ cwd: folder, env: { ...NO_USER_CONFIG, GIT_DIR: folder }, signal: step.graceSignal })

  const { tree, untracked } = await snapshot(git, await gitPath('index'), folder)
  const uncommitted = await changesBetween(store, head, tree)
  const commit = uncommitted.length > 0 ? await commitTree(store, tree, head, 'Uncommitted changes') : head
  const range = `${base.mergeBase}..${head}`
  const commitCount = Number(await git.run(['rev-list', '--count', range]))
  const extra = uncommitted.length > 0 ? `, and uncommitted changes to ${pluralise(uncommitted.length, 'file')}` : ''
  log.info(`Against ${base.name}: ${pluralise(commitCount, 'commit')}${extra}.`)

  const clone = new PartialClone(withoutFetching(store, base.mergeBase), folder)
  const commits = { commit, mergeBase: base.mergeBase, base: base.commit, commitCount }
  const discussion = { comments: [], reviews: [], reviewComments: [] }
  return {
    change: await changeIn(clone, commits, excludePaths),
    history: { checkpoint: undefined, findings: [], legacy: new LegacyReviews(markers.legacy, []), discussion },
    root,
    head: commit,
    cutoff: Date.now(),
    untracked,
    async describe(budget) {
      const writer = new ChangeWriter()
      const lines = (await readCommits(git, range, MAX_COMMITS)).map((commit) => writer.commit(commit, MESSAGE_LENGTH))
      const text = budget.takeLatest(lines, 'commit').join('\n') || 'Nothing is committed yet.'
      return { source: 'the commits of the branch, oldest first', text }
    },
    workTree: async ({ files }) => ({ root, workingDirectory: files.workingDirectory }),
  }
}

async function findBase(git: Git, head: string, named: string | undefined) {
  for (const name of named ? [named, `origin/${named}`] : USUAL_BASES) {
    const commit = await resolveCommit(git, name)
    if (!commit) continue
    const { exitCode, stdout } = await git.attempt(['merge-base', commit, head])
    if (exitCode === 0) return { name, commit, mergeBase: stdout.trim() }
    const remedy = (await isShallow(git)) ? 'Run `git fetch --unshallow`' : 'Name another with `base`'
    throw new Failure('invalid-input', `This branch has no commit in common with ${name}. ${remedy}.`)
  }
  throw new Failure(
    'invalid-input',
    named
      ? `\`base\` is "${truncate(named, 100)}", which is no branch, tag or commit here. Correct it, or fetch it first.`
      : `There is nothing to compare with: this repository has none of ${USUAL_BASES.join(', ')}. Name a branch or commit with \`base\`.`,
  )
}

/** The tree that `git commit --all` would make, under the person's own settings. Its index and objects go to `store`. */
async function snapshot(git: Git, index: string, store: string): Promise<{ tree: string; untracked: string[] }> {
  const env = { GIT_INDEX_FILE: join(store, 'index-on-disk'), GIT_OBJECT_DIRECTORY: join(store, 'objects') }
  // Git compares files with the index's own timestamp.
  if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true })
  const settings = ['core.splitIndex=false', 'core.safecrlf=false', `core.hooksPath=${join(store, 'hooks')}`]
  const run = (...args: string[]) => git.run([...settings.flatMap((setting) => ['-c', setting]), ...args], { env })

  await run('add', '--update')
  const tree = await run('write-tree', '--missing-ok')
  const others = await run('ls-files', '-z', '--others', '--exclude-standard', '--directory', '--no-empty-directory')
  // All that can still differ is the inside of a submodule.
  const submodules = await run('diff-files', '-z', '--name-only', '--ignore-submodules=none')
  return { tree, untracked: splitOnNul(decodeBytes(others + submodules)) }
}

/** Every commit is at hand, and so is every file, unless the repository is a partial clone. */
function withoutFetching(git: Git, mergeBase: string): Origin {
  return {
    git,
    fetchCommit: async () => {},
    async fetchBlobs(ids) {
      const found = await git.run(['cat-file', '--batch-check'], { input: `${ids.join('\n')}\n` })
      if (!/ missing$/m.test(found)) return
      throw new Failure(
        'invalid-input',
        `This is a partial clone, which lacks files that the review has to read. \`git diff --stat ${mergeBase}\` fetches them.`,
      )
    },
  }
}
