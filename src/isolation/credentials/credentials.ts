import { existsSync, lstatSync } from 'node:fs'
import { basename, dirname, isAbsolute, join } from 'node:path'
import type { Runner } from '../../actions/job.ts'
import { isFolder, listFolder } from '../../files/listing.ts'
import { isInside, isInsideAny, pathAndParents, realPath } from '../../files/paths.ts'
import { openCheckout } from '../../git/checkout.ts'
import { committedValues, untrackedPaths } from '../../git/committed.ts'
import { findProgram } from '../../process/programs.ts'
import { isReserved } from '../../secrets/environment.ts'
import { secrets } from '../../secrets/redactor.ts'
import { isUnmistakable } from '../../secrets/shapes.ts'
import { isCheckoutCredentialFile } from '../repositories.ts'
import { isPrivateInTemp } from '../runner-files.ts'
import type { CredentialFile } from './file.ts'
import { CredentialSearch } from './search.ts'

const SYSTEM_CONFIGS = ['environment', 'gitconfig', 'npmrc', 'pip.conf', 'maven/settings.xml'].map(
  (name) => `/etc/${name}`,
)
/** On GitHub's own machines, this has a token of the machine's. */
const MACHINE_SETTINGS = '/opt/hca/.settings'
/** The event has people's words in it, and the command files are hidden whole. */
const RUNNER_FOLDERS = ['_github_workflow', '_runner_file_commands', '../_actions']
const NAMES_CONFIG_FOLDER = /CONFIG|^(CARGO_|GNUPG|GRADLE_USER_|COMPOSER_)HOME$/
/** What is in these is generated from the tracked files, and their tools must be able to delete them. */
const BUILD_FOLDER =
  /^(node_modules|target|build|dist|out|obj|vendor|coverage|\.?venv|\.(next|nuxt|svelte-kit|gradle|tox))$/

export interface HiddenCredentials {
  files: Pick<CredentialFile, 'path' | 'replacement'>[]
  folders: string[]
}

interface Places {
  runner: Runner
  homes: string[]
  /** The roots of the repositories that the agent works in. */
  checkouts: string[]
  /** Files in those that are searched even if they are tracked. */
  toolConfigs: string[]
  /** The agent's folders and the action's own, which are not searched as a whole. */
  excluded: string[]
  passFiles: string[]
  signal: AbortSignal
}

/** The credentials that earlier steps left in ordinary places. The unmistakable ones become known to the redactor. */
export async function findHiddenCredentials(places: Places): Promise<HiddenCredentials> {
  const { runner, homes, checkouts, excluded, passFiles } = places
  const inCheckouts = Promise.all(checkouts.map((root) => searchCheckout(root, places)))

  const search = new CredentialSearch([
    ...excluded,
    ...checkouts,
    runner.workspace,
    runner.temp,
    runner.toolCache,
    '/tmp',
    ...RUNNER_FOLDERS.map((name) => join(runner.temp, name)),
  ])
  for (const folder of otherRepositories(runner)) search.hide(folder)
  if (isRunnerLayout(runner)) search.inSharedFolder(dirname(runner.workspace))
  for (const folder of [...homes, runner.temp]) search.inSharedFolder(folder)
  for (const home of homes) if (!excluded.includes(join(home, '.codex'))) search.hide(join(home, '.codex'))
  searchTmp(search, [...excluded, ...checkouts, runner.workspace])
  for (const path of SYSTEM_CONFIGS) search.inFile(path)
  searchNamedPaths(search, checkouts)
  if (!checkouts.some((root) => isInside(root, runner.workspace))) searchLooseFiles(search, runner.workspace)
  if (existsSync(MACHINE_SETTINGS))
    search.files.set(MACHINE_SETTINGS, { path: MACHINE_SETTINGS, replacement: '', values: [] })

  const eventFile = realPath(process.env.GITHUB_EVENT_PATH ?? '/')
  const found = await inCheckouts
  // Those of actions/checkout are edited apart, and the runner's own are hidden whatever is passed.
  const isOrdinary = ({ path }: CredentialFile) =>
    !isCheckoutCredentialFile(basename(path)) && !isPrivateInTemp(path, runner.temp) && path !== eventFile
  const files = [...search.files.values(), ...found.flatMap(({ files }) => files)].filter(isOrdinary)
  for (const value of files.flatMap(({ values }) => values).filter(isUnmistakable)) secrets.addSuspect(value)
  return withoutPassed(files, [...search.folders, ...found.flatMap(({ folders }) => folders)], passFiles)
}

/** The runner keeps each repository in WORK/name/name, and its own folders in WORK/_name. */
function isRunnerLayout({ workspace, temp }: Runner): boolean {
  return basename(temp) === '_temp' && dirname(dirname(workspace)) === dirname(temp)
}

function otherRepositories(runner: Runner): string[] {
  if (!isRunnerLayout(runner)) return []
  const isOwn = (path: string) => [runner.workspace, runner.toolCache].some((own) => isInside(path, own))
  return listFolder(dirname(runner.temp)).flatMap((entry) =>
    entry.isDirectory() && !entry.name.startsWith('_') && !isOwn(entry.path) ? entry.path : [],
  )
}

/** /tmp can be huge, and a folder that `mktemp` made for a credential has little else in it. */
function searchTmp(search: CredentialSearch, excluded: string[]): void {
  for (const entry of listFolder('/tmp', 1_000)) {
    const files = entry.isDirectory() ? listFolder(entry.path, 6) : [entry]
    if (files.length > 5 || excluded.includes(entry.path)) continue
    for (const file of files) if (file.isFile()) search.inFile(file.path, { skipsSource: true })
  }
}

/** Variables such as KUBECONFIG and DOCKER_CONFIG can put a tool's config anywhere. */
function searchNamedPaths(search: CredentialSearch, checkouts: string[]): void {
  for (const [name, value = ''] of Object.entries(process.env)) {
    if (isReserved(name) || /^(PATH|_|SHELL|GITHUB_EVENT_PATH)$/.test(name)) continue
    for (const path of value.split(':', 20).filter((path) => isAbsolute(path) && existsSync(path))) {
      if (isInsideAny([...checkouts, '/proc', '/dev'], realPath(path))) continue
      if (!isFolder(path)) search.inFile(path)
      else if (NAMES_CONFIG_FOLDER.test(name)) search.inFolder(path)
    }
  }
}

/** With checkouts in subfolders, or none, the workspace's own files are tracked by nothing. */
function searchLooseFiles(search: CredentialSearch, workspace: string): void {
  for (const entry of listFolder(workspace)) if (entry.isFile()) search.inFile(entry.path)
}

/** A file whose credentials are all in the commit is an example, or a copy of one. */
async function searchCheckout(root: string, { checkouts, toolConfigs, excluded, signal }: Places) {
  const search = new CredentialSearch([...excluded, ...checkouts])
  const git = findProgram('git') ? openCheckout(root, signal) : undefined
  const untracked = git && (await untrackedPaths(git))
  for (const path of toolConfigs)
    if (pathAndParents(path).find((folder) => checkouts.includes(folder)) === root) search.inFile(path)
  if (!untracked) searchLooseFiles(search, root)
  for (const name of untracked ?? []) {
    const path = join(root, name).replace(/\/$/, '')
    if (!name.endsWith('/')) {
      if (lstatSync(path, { throwIfNoEntry: false })?.isFile() && !isInsideAny(excluded, path)) search.inFile(path)
    } else if (!BUILD_FOLDER.test(basename(path))) search.inFolder(path, { hidesCheckouts: false })
  }

  const files = [...search.files.values()]
  const committed = new Set(git && (await committedValues(git, [...new Set(files.flatMap(({ values }) => values))])))
  const isExample = ({ values }: CredentialFile) => values.length > 0 && values.every((value) => committed.has(value))
  return {
    files: files
      .filter((file) => !isExample(file))
      .map((file) => ({ ...file, values: file.values.filter((value) => !committed.has(value)) })),
    folders: [...search.folders],
  }
}

function withoutPassed(files: CredentialFile[], folders: string[], passFiles: string[]): HiddenCredentials {
  const hidden: HiddenCredentials = { files: [], folders: [] }
  /** A folder that holds a passed path can't be hidden whole, so all else in it is. */
  function hide(path: string, isDirectory: boolean): void {
    if (isInsideAny(passFiles, path)) return
    if (!isDirectory) hidden.files.push({ path, replacement: '' })
    else if (!passFiles.some((passed) => isInside(path, passed))) hidden.folders.push(path)
    else for (const entry of listFolder(path)) if (!entry.isSymbolicLink()) hide(entry.path, entry.isDirectory())
  }
  for (const folder of folders) hide(folder, true)
  hidden.files.push(...files.filter(({ path }) => !isInsideAny([...folders, ...passFiles], path)))
  return hidden
}
