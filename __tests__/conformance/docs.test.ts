import { spawnSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { temporaryFolder } from '../support/cleanup.ts'
import { ROOT } from '../support/codex.ts'
import { writeFiles } from '../support/git.ts'

const ACTION = 'OWNER/codex-exec-action@v1'
const JOB_KEYS = ['container', 'env', 'permissions', 'runs-on', 'services', 'steps']

const read = (path) => readFileSync(join(ROOT, path), 'utf8')

const snippets = globSync(['*.md', 'docs/*.md'], { cwd: ROOT }).flatMap((page) =>
  [...read(page).matchAll(/^```ya?ml\n([\s\S]*?)^```/gm)]
    .flatMap(([, block]) => block.split(/^# or\n/m))
    .map((snippet, index) => [`${page}, snippet ${index + 1}`, snippet]),
)

/** The docs show whole workflows, jobs, steps, or only inputs. */
function asWorkflow(part) {
  if (Array.isArray(part)) return asWorkflow({ steps: part })
  if (part.jobs) return { on: 'push', ...part }
  if (!JOB_KEYS.some((key) => key in part)) return asWorkflow([{ uses: ACTION, with: part }])
  return asWorkflow({ jobs: { job: { 'runs-on': 'ubuntu-latest', steps: [{ uses: ACTION }], ...part } } })
}

/** Only for an action in the same repository does actionlint know the inputs and outputs. */
function lint(snippet) {
  const folder = temporaryFolder()
  writeFiles(folder, {
    '.git/HEAD': '',
    '.github/workflows/docs.yml': stringify(asWorkflow(parse(snippet))).replaceAll(ACTION, './action'),
    'action/action.yml': read('action.yml'),
    'action/dist/index.js': '',
  })
  const { status, stdout, stderr, error } = spawnSync('actionlint', { cwd: folder, encoding: 'utf8' })
  if (error) throw error
  return { status, output: stdout + stderr }
}

test.each([...snippets, ...globSync('examples/*.yml', { cwd: ROOT }).map((path) => [path, read(path)])])(
  'actionlint accepts %s',
  (_, snippet) => {
    expect(lint(snippet)).toEqual({ status: 0, output: '' })
  },
)

test('a misspelt input would not get through', () => {
  expect(snippets.length).toBeGreaterThan(15)
  expect(lint('promt: Go.').output).toContain('input "promt" is not defined')
})
