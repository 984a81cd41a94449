import { cpSync, existsSync, lstatSync, mkdirSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Login } from '../codex/login.ts'
import { Failure } from '../failure.ts'
import { type Entry, listFolder } from '../files/listing.ts'
import { isInside, isInsideAny } from '../files/paths.ts'
import { inspectFile } from './credentials/file.ts'
import { type Mount, showEntry } from './mounts.ts'
import type { FileAccess } from './policy.ts'

/** Keeps Codex's index of the sessions, which it would otherwise rebuild at each start. */
const STATE_FOLDER = 'codex-exec-state'

/**
 * Codex's sandbox gives commands a /dev of their own, so they can't see what is mounted here. A `deny` rule would do
 * too, but with one Codex reads every file through a sandboxed helper, which doubles the time that it takes to start.
 */
export const UNSEEN_BY_COMMANDS = '/dev/codex-home'

/** What Codex writes as it runs, and makes anew in a home that lacks it. */
const CODEX_STATE =
  /\.sqlite(-\w+)?$|^(\.?tmp|log|cache|shell_snapshots|memories|archived_sessions|(history|session_index)\.jsonl|installation_id|models_cache\.json|version\.json|.*-locks|\.\w+_migration)$/

/** The folder with Codex's config and sessions. In the jail it is a private one, of which only `persistentFolders` outlast the step. */
export class CodexHome {
  readonly persistentFolders: string[]
  readonly login: Login | undefined
  /** Files with a credential that Codex itself needs, and its commands must not read. */
  readonly privateFiles: string[]
  readonly #path: string
  readonly #sessions: string
  readonly #isInWorkspace: boolean
  #newSessions: string | undefined

  constructor({ codexHome, usesLogin, usesWorktrees }: FileAccess, workspace: string) {
    const folders = ['sessions', STATE_FOLDER, ...(usesWorktrees ? ['worktrees'] : [])]
    // Codex would write wherever such a link leads, and in these places anyone may have made it.
    const isLink = (name: string) => lstatSync(join(codexHome, name), { throwIfNoEntry: false })?.isSymbolicLink()
    const link = [...folders, ...(usesLogin ? ['auth.json'] : [])].find(isLink)
    if (link && isInsideAny([workspace, '/tmp'], codexHome)) {
      throw new Failure('invalid-input', `\`codex-home\` has a link named ${link}. Make it a real folder or file.`)
    }
    this.persistentFolders = folders.map((name) => join(codexHome, name))
    this.login = usesLogin ? new Login(codexHome) : undefined
    this.#path = codexHome
    this.#sessions = join(codexHome, 'sessions')
    this.#isInWorkspace = isInside(workspace, codexHome)

    const configs = this.#config().filter((entry) => entry.isFile() && inspectFile(entry.path))
    this.privateFiles = [...(usesLogin ? [join(codexHome, 'auth.json')] : []), ...configs.map(({ path }) => path)]
  }

  /** Releases of Codex do not read each other's databases. */
  environment(version: string): NodeJS.ProcessEnv {
    return { CODEX_HOME: this.#path, CODEX_SQLITE_HOME: join(this.#path, STATE_FOLDER, version) }
  }

  /**
   * Prepares the home for Codex in the jail, once. Where commands run with no sandbox,
   * `hidesSessions` starts Codex with none of the earlier ones.
   */
  mount(privateFolder: string, { hidesSessions }: { hidesSessions: boolean }): Mount[] {
    const path = this.#path
    const loginFolder = join(privateFolder, 'login')
    this.login?.copyTo(loginFolder)
    this.#newSessions = hidesSessions ? join(privateFolder, 'sessions') : undefined
    if (this.#newSessions) mkdirSync(this.#newSessions)
    const unseen = (name: string, source: string | undefined): Mount[] => {
      const target = join(UNSEEN_BY_COMMANDS, name)
      return [
        source ? { kind: 'bind', path: target, source } : { kind: 'tmpfs', path: target },
        { kind: 'link', path: join(path, name), target },
      ]
    }
    return [
      this.login ? { kind: 'bind', path, source: loginFolder } : { kind: 'tmpfs', path },
      ...this.#config().flatMap(showConfig),
      ...this.persistentFolders.map((path): Mount => ({ kind: 'writable', path })),
      ...unseen('sessions', this.#newSessions ?? this.#sessions),
      ...unseen(STATE_FOLDER, hidesSessions ? undefined : join(path, STATE_FOLDER)),
    ]
  }

  /** With no jail to mount them in, the config and the sessions are linked from a folder that Codex may write to. */
  linkInto(folder: string): void {
    for (const path of [...this.config, ...this.persistentFolders]) symlinkSync(path, join(folder, basename(path)))
  }

  /** The files and folders that steer Codex. */
  get config(): string[] {
    return this.#config().flatMap(({ path }) => (this.persistentFolders.includes(path) ? [] : path))
  }

  /** The folder that stands in for `sessions`, if one does. */
  get newSessions(): string | undefined {
    return this.#newSessions
  }

  /** Adds what was written in place of the hidden sessions to the real ones. */
  keepNewSessions(): void {
    const filter = (path: string) =>
      lstatSync(path).isDirectory() || (lstatSync(path).isFile() && path.endsWith('.jsonl'))
    if (this.#newSessions) cpSync(this.#newSessions, this.#sessions, { recursive: true, force: false, filter })
  }

  /** For a command that must not see the sessions or the login. In a checkout, the home's other files stay in view. */
  hide(): Mount[] {
    const login = join(this.#path, 'auth.json')
    const folders = this.#isInWorkspace ? this.persistentFolders : [this.#path]
    const hasLogin = this.#isInWorkspace && lstatSync(login, { throwIfNoEntry: false })?.isFile()
    return [
      { kind: 'read-only', path: this.#path },
      ...folders.filter((path) => existsSync(path)).map((path): Mount => ({ kind: 'tmpfs', path })),
      ...(hasLogin ? [{ kind: 'mask', path: login, replacement: '/dev/null' } as const] : []),
    ]
  }

  #config(): Entry[] {
    return listFolder(this.#path).filter(({ name }) => !CODEX_STATE.test(name) && name !== 'auth.json')
  }
}

function showConfig(entry: Entry): Mount[] {
  const { name, path } = entry
  // Codex installs skills of its own beside the user's.
  if (name === 'skills' && entry.isDirectory())
    return listFolder(path)
      .filter(({ name }) => name !== '.system')
      .flatMap(showConfig)
  return [showEntry(entry)]
}
