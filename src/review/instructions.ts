import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, posix } from 'node:path'
import { Failure } from '../failure.ts'
import type { FetchedPullRequest } from '../github/context/pull-request.ts'
import { absentOn, type GitHub } from '../github/github.ts'
import type { Flag } from '../inputs/codex-args.ts'
import { fileFailure, readExactTextFile } from '../inputs/files.ts'
import * as log from '../report/log.ts'
import { isInside, lineage, realPath, repositoryPath, repositoryRoot } from '../runner/paths.ts'
import { decodeText } from '../text/decode.ts'
import { clip } from '../text/wording.ts'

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
    const folders = lineage(workingDirectory)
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
        return bytes ? [clip(await decodeText(bytes), AGENTS_LENGTH)] : []
      }),
    )
    return texts.flat()
  }

  /** From disk, so that an earlier step can make it, unless the pull request has a hand in it. */
  async promptFile(file: string): Promise<string | undefined> {
    const { workspace } = this.#github.job
    const root = repositoryRoot(dirname(file)) ?? workspace
    const path = repositoryPath(root, file)
    const isChanged = [file, realPath(file)].some(
      (spelling) => isInside(root, spelling) && this.#changes(repositoryPath(root, spelling)),
    )

    if (isInside(root, file) && (isChanged || !this.#pull.isComplete || !existsSync(file))) {
      const bytes = await this.#atBase(path)
      if (bytes) return decodeText(bytes)
      // With a list that is cut short, only the head can tell whether the pull request adds it.
      if (isChanged || (!this.#pull.isComplete && (await this.#read(path, this.#pull.commit)))) {
        log.warning(
          `\`prompt-file\` ${path} comes from this pull request, so the review goes without it until it is merged.`,
        )
        return undefined
      }
    }
    return readExactTextFile(workspace, file).catch((error) => {
      throw fileFailure('`prompt-file`', path, error)
    })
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

  /** Switches off the skills that the pull request has a hand in. A `$name` in its text would make Codex load one. */
  skillFlags(): Flag[] {
    const changed = this.#pull.isComplete ? [...this.#pull.diff.hunks.keys()] : ['.']
    const rules = changed
      .flatMap((path) => filesAt(join(this.#root, path)))
      .filter((file) => basename(file).toUpperCase() === 'SKILL.MD')
      .map((file) => `{path=${JSON.stringify(file)},enabled=false}`)
    const value = `skills.config=[${rules.join(',')}]`
    return rules.length > 0 ? [{ name: '-c skills.config', value, words: ['-c', value] }] : []
  }

  /** A changed folder on the way is one that became a link. */
  #changes(path: string): boolean {
    return lineage(path).some((step) => this.#pull.diff.hunks.has(step))
  }

  #atBase(path: string): Promise<Buffer | undefined> {
    return this.#read(path, this.#pull.baseCommit)
  }

  async #read(path: string, ref: string): Promise<Buffer | undefined> {
    const response = await this.#github
      .call([`read ${path} at ${ref}`, 'contents: read'], ({ rest }) =>
        rest.repos.getContent({ ...this.#github.job.repo, path, ref }),
      )
      .catch(absentOn(404))
    return response && 'content' in response.data ? Buffer.from(response.data.content, 'base64') : undefined
  }
}

/** A changed path is a folder if it is a submodule. Links are not followed. */
function filesAt(path: string): string[] {
  if (!existsSync(path)) return []
  return lstatSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path]
}
