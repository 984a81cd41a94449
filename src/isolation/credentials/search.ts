import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { listFolder } from '../../files/listing.ts'
import { isInside, realPath } from '../../files/paths.ts'
import { pathFolders } from '../../process/programs.ts'
import { type CredentialFile, inspectFile } from './file.ts'

/**
 * Tools keep credentials near the top of their folder, and their bulk further down. So a folder is read level by level,
 * until a level would take it past this many entries.
 */
const MAX_ENTRIES_PER_FOLDER = 400
/** These hold one folder for each tool, and each of those gets the full allowance. */
const FOLDER_OF_TOOLS = /(^|\/)\.(config|cache|local|local\/(share|state))$/
/** Programs and packages. What looks like a credential there is a fixture. */
const PACKAGE_FOLDER = /^(node_modules|site-packages|__pycache__|s?bin|lib(exec|64)?|include|pkg|shims)$/
/** All that is in these is a credential or leads to one. */
const CREDENTIAL_FOLDER =
  /(^|\/)(\.(ssh|gnupg|aws|azure|kube|oci|password-store|mozilla)|\.config\/(gh|gcloud|op|google-chrome|chromium)|\.local\/share\/keyrings)$/

/** Finds credentials by place and by shape. It never reads all of a large folder. */
export class CredentialSearch {
  readonly files = new Map<string, CredentialFile>()
  /** To be hidden whole. */
  readonly folders = new Set<string>()
  readonly #excluded: string[]
  readonly #visited = new Set<string>()

  /** `excluded` folders are dealt with elsewhere, and no folder that holds one is taken for another's checkout. */
  constructor(excluded: string[]) {
    this.#excluded = excluded
  }

  hide(folder: string): void {
    if (listFolder(folder, 1).length > 0) this.folders.add(realPath(folder))
    this.#visited.add(realPath(folder))
  }

  inFile(path: string, options?: { skipsSource: boolean }): void {
    const found = inspectFile(path, options)
    if (found) this.files.set(realPath(path), { ...found, path: realPath(path) })
  }

  /** For a folder that many tools share, such as the home folder. */
  inSharedFolder(folder: string): void {
    for (const entry of listFolder(folder)) {
      // Dotfiles are often links into a folder of their own.
      if (!entry.isDirectory()) this.inFile(entry.path)
      if (entry.isFile() || this.#excluded.includes(entry.path)) continue
      if (FOLDER_OF_TOOLS.test(entry.path)) this.inSharedFolder(entry.path)
      else if (entry.isDirectory() || entry.name.startsWith('.')) this.inFolder(entry.path)
    }
  }

  inFolder(root: string, { hidesCheckouts = true } = {}): void {
    let level = [root]
    for (let allowance = MAX_ENTRIES_PER_FOLDER; level.length > 0; ) {
      const entries = []
      for (const folder of level.filter((folder) => this.#enter(folder, hidesCheckouts))) {
        entries.push(...listFolder(folder, allowance + 1 - entries.length))
        if (entries.length > allowance) break
      }
      allowance -= entries.length
      if (allowance < 0 && level[0] !== root) return
      for (const entry of entries) if (entry.isFile()) this.inFile(entry.path, { skipsSource: true })
      if (allowance < 0) return
      level = entries.flatMap((entry) => (entry.isDirectory() && !PACKAGE_FOLDER.test(entry.name) ? entry.path : []))
    }
  }

  /** Whether to read on in a folder. Some are hidden whole instead. */
  #enter(folder: string, hidesCheckouts: boolean): boolean {
    const real = realPath(folder)
    if (this.#visited.has(real) || this.#excluded.includes(real)) return false
    this.#visited.add(real)
    if (folder.endsWith('/.git')) {
      this.inFile(join(folder, 'config'))
      return false
    }
    const holdsExcluded = () => this.#excluded.some((path) => isInside(real, path))
    const isCheckout = hidesCheckouts && existsSync(join(folder, '.git')) && !isToolchain(folder) && !holdsExcluded()
    if (!isCheckout && !CREDENTIAL_FOLDER.test(folder)) return true
    this.hide(folder)
    // The values are still needed, to redact them.
    if (!isCheckout) for (const { path } of listFolder(folder, MAX_ENTRIES_PER_FOLDER)) this.inFile(path)
    return false
  }
}

/** nvm, pyenv, Flutter and vcpkg are installed as git clones, and package managers cache others. */
function isToolchain(folder: string): boolean {
  const named = [
    ...pathFolders(),
    ...Object.entries(process.env).flatMap(([name, value = '']) =>
      /_(ROOT|HOME|DIR)$/.test(name) && value.startsWith('/') ? value : [],
    ),
  ]
  return /\/\.[^/]/.test(folder) || named.some((path) => isInside(folder, path))
}
