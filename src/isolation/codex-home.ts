import { existsSync, lstatSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { Login } from '../codex/login.ts'
import { Failure } from '../failure.ts'
import { type Entry, listFolder } from '../files/listing.ts'
import { isInside, isInsideAny } from '../files/paths.ts'
import type { Mount } from './mounts.ts'
import type { FileAccess } from './policy.ts'

/** Keeps Codex's index of the sessions, which it would otherwise rebuild at each start. */
const STATE_FOLDER = 'codex-exec-state'

/** What Codex needs to write, and makes anew in a home that lacks it. */
const CODEX_STATE =
  /\.sqlite(-\w+)?$|^(\.?tmp|log|cache|shell_snapshots|memories|installation_id|models_cache\.json|version\.json|.*-locks|\.\w+_migration)$/

/** The Codex home as the jail shows it: a private one with the user's config, of which only `persistentFolders` outlast the step. */
export class JailedCodexHome {
  readonly persistentFolders: string[]
  readonly login: Login | undefined
  readonly #path: string
  readonly #isInWorkspace: boolean
  readonly #loginFolder: string

  constructor({ codexHome, usesLogin, usesWorktrees }: FileAccess, workspace: string, scratch: string) {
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
    this.#isInWorkspace = isInside(workspace, codexHome)
    this.#loginFolder = join(scratch, 'login')
  }

  /** Releases of Codex do not read each other's databases. */
  environment(version: string): NodeJS.ProcessEnv {
    return { CODEX_HOME: this.#path, CODEX_SQLITE_HOME: join(this.#path, STATE_FOLDER, version) }
  }

  /** Prepares the home for Codex in the jail, once. */
  mount(): Mount[] {
    const path = this.#path
    this.login?.copyTo(this.#loginFolder)
    return [
      this.login ? { kind: 'bind', path, source: this.#loginFolder } : { kind: 'tmpfs', path },
      ...listFolder(path)
        .filter(({ name }) => !CODEX_STATE.test(name) && name !== 'auth.json')
        .flatMap(showConfig),
      ...this.persistentFolders.map((path): Mount => ({ kind: 'writable', path })),
    ]
  }

  /** For a command that must not see the sessions or the login. In a checkout, the home's other files stay in view. */
  hide(): Mount[] {
    const login = join(this.#path, 'auth.json')
    const folders = [...(this.#isInWorkspace ? this.persistentFolders : [this.#path]), this.#loginFolder]
    const hasLogin = this.#isInWorkspace && lstatSync(login, { throwIfNoEntry: false })?.isFile()
    return [
      { kind: 'read-only', path: this.#path },
      ...folders.filter((path) => existsSync(path)).map((path): Mount => ({ kind: 'tmpfs', path })),
      ...(hasLogin ? [{ kind: 'mask', path: login, replacement: '/dev/null' } as const] : []),
    ]
  }
}

function showConfig(entry: Entry): Mount[] {
  const { name, path } = entry
  if (entry.isSymbolicLink()) return [{ kind: 'link', path, target: readlinkSync(path) }]
  // Codex installs skills of its own beside the user's.
  if (name === 'skills' && entry.isDirectory())
    return listFolder(path)
      .filter(({ name }) => name !== '.system')
      .flatMap(showConfig)
  return [{ kind: 'read-only', path }]
}
