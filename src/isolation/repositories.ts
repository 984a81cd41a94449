import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Runner } from '../actions/job.ts'
import { listFolder, readIfFile } from '../files/listing.ts'
import { realPath, repositoryRoot } from '../files/paths.ts'
import type { FileAccess } from './policy.ts'

const HEADER = /^[ \t]*extraheader[ \t]*=(.*)$/gim
const URL_CREDENTIAL = /(https?:\/\/)([^\s/@"]+)@/g
/** Steps often add a login to these, although they are tracked. */
const TOOL_CONFIG = /^(\.(npmrc|yarnrc(\.yml)?|env)|gradle\.properties|nuget\.config)$/i
/** These files can make git run a program. `commondir` would point it at another config. */
const PROTECTED_GIT_FILES = ['config', 'config.worktree', 'commondir', 'hooks']
/** Past this many, a repository's git folder is read-only as a whole. That halves its mounts, and bwrap's time grows with their square. */
const MAX_WRITABLE_GIT_FOLDERS = 20

export interface Repositories {
  /** The work trees that the agent is likely to work in. */
  roots: string[]
  gitFolders: string[]
  /** Paths that must stay as they are, whether they exist or not. */
  protectedGitPaths: string[]
  /** Config files that hold a credential, each with its text without the credential. */
  sanitisedConfigs: Map<string, string>
  credentials: string[]
  /** Found in the workspace on the way. */
  sockets: string[]
  toolConfigs: string[]
}

/** Finds the repositories that Codex can reach, and the credentials that actions/checkout left in them. */
export function scanRepositories(
  { workspace, temp }: Runner,
  { workingDirectory, passFiles }: FileAccess,
): Repositories {
  const found: Repositories = {
    roots: [],
    gitFolders: [],
    protectedGitPaths: [],
    sanitisedConfigs: new Map(),
    credentials: [],
    sockets: [],
    toolConfigs: [],
  }
  // From v6, actions/checkout keeps the token in a file that the config includes. Passing the config passes that too.
  const passedConfigs = passFiles.filter((path) => path.endsWith('/config')).map(readIfFile)

  function sanitiseConfig(file: string): boolean {
    const config = readIfFile(file)
    const credentials = credentialsIn(config)
    found.credentials.push(...credentials)
    const isPassed = passFiles.includes(file) || passedConfigs.some((text) => text.includes(file))
    if (credentials.length > 0 && !isPassed)
      found.sanitisedConfigs.set(file, config.replace(HEADER, '').replace(URL_CREDENTIAL, '$1'))
    return credentials.length > 0 || config.includes('git-credentials-')
  }

  const dotGits = new Map<string, number>()
  function walk(folder: string, depth: number): void {
    for (const entry of listFolder(folder)) {
      if (entry.isSocket()) found.sockets.push(entry.path)
      else if (entry.isFile() && TOOL_CONFIG.test(entry.name)) found.toolConfigs.push(entry.path)
      else if (entry.name === '.git') {
        if (!entry.isSymbolicLink()) dotGits.set(entry.path, depth)
      } else if (entry.isDirectory() && entry.name !== 'node_modules') walk(entry.path, depth + 1)
    }
  }
  walk(workspace, 0)
  const root = repositoryRoot(workingDirectory)
  if (root) dotGits.set(join(root, '.git'), 0)

  for (const [dotGit, depth] of [...dotGits].sort(([, a], [, b]) => a - b)) {
    const folders = gitFoldersOf(dotGit)
    const hasCredentials = folders.filter((folder) => sanitiseConfig(join(folder, 'config'))).length > 0
    const isSubmodule = folders.some((folder) => folder.includes('/.git/modules/'))
    // Deeper repositories are vendored code or fixtures. There can be thousands, and each mount slows the start.
    if (depth > 2 && !hasCredentials && !isSubmodule) continue
    if (depth <= 2 && folders.length > 0) found.roots.push(dirname(dotGit))
    if (found.gitFolders.length >= MAX_WRITABLE_GIT_FOLDERS) {
      // A linked work tree can share the folder of a repository that is to stay writable.
      found.protectedGitPaths.push(dotGit, ...folders.filter((folder) => !found.gitFolders.includes(folder)))
      continue
    }
    found.gitFolders.push(...folders)
    found.protectedGitPaths.push(
      ...(folders.includes(dotGit) ? [] : [dotGit]),
      ...folders.flatMap((folder) => PROTECTED_GIT_FILES.map((name) => join(folder, name))),
    )
  }
  for (const { name, path } of listFolder(temp)) if (isCheckoutCredentialFile(name)) sanitiseConfig(path)
  return found
}

export function isCheckoutCredentialFile(name: string): boolean {
  return /^git-credentials-.*\.config$/.test(name)
}

function credentialsIn(config: string): string[] {
  const fromHeaders = [...config.matchAll(HEADER)].flatMap(([, header = '']) => {
    const [, scheme, value = ''] = /(?:(basic)\s+)?(?<![^\s"])([^\s"]+)["\s]*$/i.exec(header) ?? []
    return scheme ? [value, passwordOf(Buffer.from(value, 'base64').toString())] : [value]
  })
  // A user name alone is not secret, but a token can stand in its place.
  const fromUrls = [...config.matchAll(URL_CREDENTIAL)].flatMap(([, , login = '']) =>
    login.includes(':') || login.length >= 30 ? [passwordOf(login)] : [],
  )
  return [...fromHeaders, ...fromUrls]
}

function passwordOf(login: string): string {
  return login.slice(login.indexOf(':') + 1)
}

/** In a submodule or a linked work tree, `.git` is a file that names the folder, which may name a shared one. */
function gitFoldersOf(dotGit: string): string[] {
  const named = /^gitdir: (.+)/.exec(readIfFile(dotGit))?.[1]
  const own = named ? realPath(resolve(dirname(dotGit), named.trim())) : dotGit
  const common = readIfFile(join(own, 'commondir')).trim()
  return [own, ...(common ? [realPath(resolve(own, common))] : [])].filter((folder) => existsSync(join(folder, 'HEAD')))
}
