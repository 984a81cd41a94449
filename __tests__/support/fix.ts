import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { temporaryFolder } from './cleanup.ts'
import { expectSuccess } from './expect.ts'
import { GIT_ENV } from './git.ts'
import { run, say } from './model.ts'

export const REPLY = 'Fix the sum\n\nIt subtracted.'

/** Made up, in the shape that secret scanners know. In two parts, so that they pass over this file. */
export const NPM_TOKEN = `npm_${'a1B2c3'.repeat(6)}`

/** Runs `generate-fix`, in which the agent runs one of `commands` a turn. */
export function generateFix(job, commands, inputs = {}, options = {}) {
  for (const command of [commands].flat()) job.model.will(run(command), say(REPLY))
  return job.step({ mode: 'generate-fix', prompt: 'Fix the sum.', ...inputs }, options)
}

/** Runs `open-pr` as a later job of the same run. */
export async function openPr(job, inputs = {}, options = {}) {
  return (await job.next()).step({ mode: 'open-pr', ...inputs }, options)
}

/** Runs both jobs, which have to succeed. */
export async function fixAndOpen(job, commands, inputs = {}) {
  const generated = await generateFix(job, commands, inputs)
  expectSuccess(generated)
  const opened = await openPr(job)
  expectSuccess(opened)
  return { generated, opened, branch: opened.outputs.branch }
}

/** Stores an artifact that changes `files`, as any step of the run could. Returns the tree that it gives. */
export function storeFix({ github }, files, { on = 'main', name = 'codex-fix', patch, ...fields } = {}) {
  const { git } = github.repository
  const commit = github.repository.resolve(on)
  // The server must not have the new objects, or a push that left them out would pass.
  const folder = temporaryFolder()
  const env = {
    ...GIT_ENV,
    GIT_INDEX_FILE: join(folder, 'index'),
    GIT_OBJECT_DIRECTORY: folder,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: join(github.repository.folder, 'objects'),
  }
  const entries = Object.entries(files).map(([path, content]) => {
    if (content === null) return `0 ${'0'.repeat(40)}\t${path}\0`
    const id = content.id ?? git('hash-object', '-w', '--stdin', { env, input: content.text ?? content })
    return `${content.mode ?? '100644'} ${id}\t${path}\0`
  })
  git('read-tree', commit, { env })
  git('update-index', '-z', '--index-info', { env, input: entries.join('') })
  const tree = git('write-tree', { env })
  const diff = ['diff-tree', '-r', '--patch', '--binary', '--find-renames', commit, tree]
  const manifest = {
    format: 1,
    status: 'ready',
    failure: null,
    commit,
    tree,
    title: 'Fix the sum',
    description: 'It subtracted.',
    verify: null,
    attempts: 1,
    sharedFiles: [],
    leftOutFiles: [],
    usage: { input: 200, cachedInput: 80, output: 40, reasoningOutput: 10 },
    runAttempt: 1,
    ...fields,
  }
  github.artifacts.put(
    {
      'codex.patch': patch ?? execFileSync('git', diff, { cwd: github.repository.folder, env }),
      'fix.json': JSON.stringify(manifest),
    },
    name,
  )
  return tree
}

/** The tree that git itself makes of a work tree. */
export function treeOnDisk(git) {
  const env = { ...GIT_ENV, GIT_INDEX_FILE: join(temporaryFolder(), 'index') }
  git('add', '--all', { env })
  return git('write-tree', { env })
}

export const treeOf = ({ github }, commit) => github.repository.git('rev-parse', `${commit}^{tree}`)

export const refsOf = ({ github }) => github.repository.git('for-each-ref', '--format=%(refname)').split('\n')

/** What a branch has on top of `base`: one line for each file. */
export const changesOn = ({ github }, branch, base = 'main') =>
  github.repository.git('diff', '--name-status', '--no-renames', base, branch).split('\n')

/** The `workflow_run` event for a run on `branch`. */
export function onFailedRun(job, branch, fields = {}) {
  const head_sha = job.github.repository.resolve(branch)
  const head_repository = { full_name: 'acme/widgets' }
  return job.on('workflow_run', { workflow_run: { id: 7, head_branch: branch, head_sha, head_repository, ...fields } })
}
