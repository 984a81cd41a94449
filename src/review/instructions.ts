import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, posix } from 'node:path'
import * as log from '../actions/log.ts'
import type { FetchedPullRequest } from '../context/pull-request.ts'
import { Failure } from '../failure.ts'
import { isInside, pathAndParents, realPath, repositoryPath, repositoryRoot } from '../files/paths.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import type { Flag } from '../inputs/codex-args.ts'
import { fileFailure, readExactTextFile } from '../inputs/files.ts'
import { decodeText } from '../text/decode.ts'
import { truncate } from '../text/format.ts'

/** As much of an AGENTS.md as Codex itself reads. */
const AGENTS_LENGTH = 32 * 1024

/** What steers a review. A pull request must not write its own reviewer's instructions, so they come from its base. */
export class BaseInstructions {
  readonly #github: GitHub
  readonly #pull: FetchedPullRequest
  readonly #root: string

  constructor(github: GitHub, pull: FetchedPullRequest, root: string) {
    this.#github = github
    this.#pull = pull
    this.#root = root
  }

  /** The files that Codex would have read: one for each folder from the root down. */
  async agentsMd(workingDirectory: string): Promise<string[]> {
    const folders = pathAndParents(workingDirectory)
      .filter((folder) => isInside(this.#root, folder))
      .reverse()
    const texts = await Promise.all(
      folders.map(async (folder) => {
        const versions = await Promise.all(
          ['AGENTS.override.md', 'AGENTS.md'].map((name) =>
            this.#atBase(repositoryPath(this.#root, join(folder, name))),
          ),
        )
        const bytes = versions.find(Boolean)
        return bytes ? [truncate(decodeText(bytes), AGENTS_LENGTH)] : []
      }),
    )
    return texts.flat()
  }

  /** From disk, so that an earlier step can make it, unless the pull request changes it. */
  async promptFile(workspace: string, file: string): Promise<string | undefined> {
    const root = repositoryRoot(dirname(file)) ?? workspace
    const path = repositoryPath(root, file)
    const isChanged = [file, realPath(file)].some(
      (spelling) => isInside(root, spelling) && this.#changes(repositoryPath(root, spelling)),
    )

    if (isInside(root, file) && (isChanged || !this.#pull.isComplete || !existsSync(file))) {
      const bytes = await this.#atBase(path)
      if (bytes) return decodeText(bytes)
      // If the list of changed files is incomplete, look in the head commit to see whether the pull request adds the file.
      if (isChanged || (!this.#pull.isComplete && (await this.#read(path, this.#pull.commit)))) {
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
    const changed = [...this.#pull.diff.hunks.keys()].filter((path) => isInside(home, join(this.#root, path)))
    if (!this.#pull.isComplete) {
      throw new Failure(
        'too-large',
        'This pull request is too large to tell whether it changes `codex-home`. Use a `codex-home` outside the checkout.',
      )
    }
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

  /** Switches off the skills that the pull request changes. A `$name` in its text would make Codex load one. */
  skillFlags(): Flag[] {
    const changed = this.#pull.isComplete ? [...this.#pull.diff.hunks.keys()] : ['.']
    const rules = changed
      .flatMap((path) => filesAt(join(this.#root, path)))
      .filter((file) => basename(file).toUpperCase() === 'SKILL.MD')
      .map((file) => `{path=${JSON.stringify(file)},enabled=false}`)
    const value = `skills.config=[${rules.join(',')}]`
    return rules.length > 0 ? [{ name: '-c skills.config', value, words: ['-c', value] }] : []
  }

  /** Parent folders count too: one that is listed as changed has been replaced by a link. */
  #changes(path: string): boolean {
    return pathAndParents(path).some((step) => this.#pull.diff.hunks.has(step))
  }

  #atBase(path: string): Promise<Buffer | undefined> {
    return this.#read(path, this.#pull.baseCommit)
  }

  async #read(path: string, ref: string): Promise<Buffer | undefined> {
    const response = await this.#github
      .call([`read ${path} at ${ref}`, 'contents: read'], ({ rest }) =>
        rest.repos.getContent({ ...this.#github.repo, path, ref }),
      )
      .catch(ignoreStatus(404))
    return response && 'content' in response.data ? Buffer.from(response.data.content, 'base64') : undefined
  }
}

/** A changed path is a folder if it is a submodule. Links are not followed. */
function filesAt(path: string): string[] {
  if (!existsSync(path)) return []
  return lstatSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path]
}
