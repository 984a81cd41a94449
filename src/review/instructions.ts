import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, posix } from 'node:path'
import * as log from '../actions/log.ts'
import { isInside, pathAndParents, realPath, repositoryPath, repositoryRoot } from '../files/paths.ts'
import { parentFolders } from '../git/git.ts'
import { fileFailure, readExactTextFile } from '../inputs/files.ts'
import { decodeText } from '../text/decode.ts'
import { truncate } from '../text/format.ts'
import type { Change } from './change.ts'

/** As much of an AGENTS.md as Codex itself reads. */
const AGENTS_LENGTH = 32 * 1024
/** In a folder, Codex reads the first of these that is there. */
export const AGENTS_NAMES = ['AGENTS.override.md', 'AGENTS.md']

export interface AgentsFile {
  path: string
  text: string
}

/** What steers a review. A pull request must not write its own reviewer's instructions, so they come from its base. */
export class BaseInstructions {
  readonly #change: Change
  readonly #root: string
  readonly #changed: Set<string>
  readonly #texts = new Map<string, string>()

  private constructor(change: Change, root: string, changed: Set<string>) {
    this.#change = change
    this.#root = root
    this.#changed = changed
  }

  /** `root` is that of the job's checkout. It may have the pull request's newest `head`, so what that changes counts too. */
  static async load(change: Change, root: string, head: string): Promise<BaseInstructions> {
    await change.clone.fetchCommits([head])
    const changes = [...change.all, ...(await change.clone.changes(change.commit, head))]
    return new BaseInstructions(change, root, new Set(changes.map(({ path }) => path)))
  }

  /** The AGENTS.md of each folder above `paths`, from the root down. */
  async agentsFiles(paths: string[]): Promise<AgentsFile[]> {
    const { clone, base } = this.#change
    const tree = await clone.tree(base)
    const found = [...new Set(['', ...paths.flatMap(parentFolders)])]
      .sort()
      .flatMap((folder) => AGENTS_NAMES.map((name) => folder + name).find((path) => tree.has(path)) ?? [])
    await clone.fetchBlobs(found.map((path) => tree.get(path)))
    for (const path of found.filter((path) => !this.#texts.has(path)))
      this.#texts.set(path, truncate(decodeText((await this.#atBase(path)) ?? Buffer.alloc(0)), AGENTS_LENGTH))
    return found.map((path) => ({ path, text: this.#texts.get(path) ?? '' })).filter(({ text }) => text.trim())
  }

  /** From disk, so that an earlier step can make it, unless the pull request changes it. */
  async promptFile(workspace: string, file: string): Promise<string | undefined> {
    const root = repositoryRoot(dirname(file)) ?? workspace
    const path = repositoryPath(root, file)
    const isChanged = [file, realPath(file)].some(
      (spelling) => isInside(root, spelling) && this.#changes(repositoryPath(root, spelling)),
    )

    if (isInside(root, file) && (isChanged || !existsSync(file))) {
      const bytes = await this.#atBase(path)
      if (bytes) return decodeText(bytes)
      if (isChanged) {
        log.warning(
          `\`prompt-file\` ${path} comes from this pull request, so the review goes without it until it is merged.`,
        )
        return undefined
      }
    }
    try {
      return readExactTextFile(workspace, file)
    } catch (error) {
      throw fileFailure('`prompt-file`', path, error)
    }
  }

  /** A Codex home in the checkout that the pull request changes is replaced by a copy, as it is at the base. */
  async codexHome(home: string, copy: string): Promise<string> {
    if (!isInside(this.#root, home)) return home
    const prefix = repositoryPath(this.#root, home)
    const changed = [...this.#changed].filter((path) => isInside(home, join(this.#root, path)))
    if (changed.length === 0) return home

    mkdirSync(copy)
    if (existsSync(home))
      cpSync(home, copy, { recursive: true, filter: (path) => !changed.includes(repositoryPath(this.#root, path)) })
    for (const path of changed) {
      const bytes = await this.#atBase(path)
      if (!bytes) continue
      const target = join(copy, posix.relative(prefix, path))
      mkdirSync(dirname(target), { recursive: true })
      writeFileSync(target, bytes, { flag: 'wx' })
    }
    return copy
  }

  /** The skills that the pull request changes. */
  changedSkills(workTree: string): string[] {
    // A skill is also the other files in its folder.
    const above = new Set([...this.#changed].flatMap(parentFolders).map((folder) => `${folder}SKILL.md`))
    return [...this.#changed.union(above)]
      .flatMap((path) => filesAt(join(workTree, path)))
      .filter((file) => basename(file).toUpperCase() === 'SKILL.MD')
  }

  /** Parent folders count too: one that is listed as changed has been replaced by a link. */
  #changes(path: string): boolean {
    return pathAndParents(path).some((step) => this.#changed.has(step))
  }

  #atBase(path: string): Promise<Buffer | undefined> {
    return this.#change.clone.readPath(this.#change.base, path)
  }
}

/** A changed path is a folder if it is a submodule. Links are not followed. */
function filesAt(path: string): string[] {
  if (!existsSync(path)) return []
  return lstatSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path]
}
