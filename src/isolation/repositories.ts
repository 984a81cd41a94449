import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { listFolder } from '../files/listing.ts'
import { realPath, repositoryRoot } from '../files/paths.ts'

const HEADER = /^[ \t]*extraheader[ \t]*=(.*)$/gim
const URL_CREDENTIAL = /(https?:\/\/)([^\s/@"]+)@/g
/** These files can make git run a program. `commondir` would point it at another config. */
const PROTECTED_GIT_FILES = ['config', 'config.worktree', 'commondir', 'hooks']

export interface Repositories {
  gitFolders: string[]
  /** Paths that must stay as they are, whether they exist or not. */
  protectedGitPaths: string[]
  /** Config files that hold a credential, each with its text without the credential. */
  sanitisedConfigs: Map<string, string>
  credentials: string[]
}

/** Finds the repositories that Codex can reach, and the credentials that actions/checkout left in them. */
export function scanRepositories(workspace: string, workingDirectory: string, temp: string): Repositories {
  const repositories: Repositories = {
    gitFolders: [],
    protectedGitPaths: [],
    sanitisedConfigs: new Map(),
    credentials: [],
  }

  function sanitiseConfig(file: string): boolean {
    const config = readIfFile(file)
    const credentials = credentialsIn(config)
    repositories.credentials.push(...credentials)
    if (credentials.length > 0)
      repositories.sanitisedConfigs.set(file, config.replace(HEADER, '').replace(URL_CREDENTIAL, '$1'))
    return credentials.length > 0 || config.includes('git-credentials-')
  }

  const root = repositoryRoot(workingDirectory)
  const dotGits = new Map(findDotGits(workspace, 0))
  if (root) dotGits.set(join(root, '.git'), 0)
  for (const [dotGit, depth] of dotGits) {
    const folders = gitFoldersOf(dotGit)
    const hasCredentials = folders.filter((folder) => sanitiseConfig(join(folder, 'config'))).length > 0
    // Deeper repositories are vendored code or fixtures. There can be thousands, and each mount slows the start.
    if (depth > 2 && !hasCredentials) continue
    repositories.gitFolders.push(...folders)
    repositories.protectedGitPaths.push(
      ...(folders.includes(dotGit) ? [] : [dotGit]),
      ...folders.flatMap((folder) => PROTECTED_GIT_FILES.map((name) => join(folder, name))),
    )
  }
  for (const { name, path } of listFolder(temp)) if (/^git-credentials-.*\.config$/.test(name)) sanitiseConfig(path)
  return repositories
}

function credentialsIn(config: string): string[] {
  const fromHeaders = [...config.matchAll(HEADER)].flatMap(([, header = '']) => {
    const [, scheme, value = ''] = /(?:(basic)\s+)?([^\s"]+)["\s]*$/i.exec(header) ?? []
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

function* findDotGits(folder: string, depth: number): Generator<[path: string, depth: number]> {
  for (const entry of listFolder(folder)) {
    if (entry.name === '.git') {
      if (!entry.isSymbolicLink()) yield [entry.path, depth]
    } else if (entry.isDirectory() && entry.name !== 'node_modules') yield* findDotGits(entry.path, depth + 1)
  }
}

/** In a submodule or a linked work tree, `.git` is a file that names the folder, which may name a shared one. */
function gitFoldersOf(dotGit: string): string[] {
  const named = /^gitdir: (.+)/.exec(readIfFile(dotGit))?.[1]
  const own = named ? realPath(resolve(dirname(dotGit), named.trim())) : dotGit
  const common = readIfFile(join(own, 'commondir')).trim()
  return [own, ...(common ? [realPath(resolve(own, common))] : [])].filter((folder) => existsSync(join(folder, 'HEAD')))
}

function readIfFile(path: string): string {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : ''
  } catch {
    return ''
  }
}
