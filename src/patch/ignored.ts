import { lstatSync } from 'node:fs'
import { type Git, parentFolders, splitOnNul } from '../git/git.ts'
import type { Change } from '../git/objects.ts'

const LIST_IGNORED = ['ls-files', '-z', '--ignored', '--exclude-standard']

/** Keeps a change to `.gitignore` from putting files in the patch that do not belong there. */
export class IgnoredFiles {
  readonly #git: Git
  readonly #root: string
  /** A folder ends in a slash. */
  #paths = new Set<string>()
  #scannedAt = 0

  constructor(git: Git, root: string) {
    this.#git = git
    this.#root = root
  }

  /** Notes what is ignored before a turn. */
  async scan(): Promise<void> {
    this.#scannedAt = Date.now()
    this.#paths = new Set(splitOnNul(await this.#git.run([...LIST_IGNORED, '--others', '--directory'])))
  }

  /** Whether a file is new only to git, because the rule that hid it is gone. */
  wasIgnoredBefore({ path, status }: Change): boolean {
    if (status !== 'added') return false
    if (![path, ...parentFolders(path)].some((name) => this.#paths.has(name))) return false
    const file = Buffer.concat([Buffer.from(`${this.#root}/`), Buffer.from(path, 'latin1')])
    return (lstatSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0) < this.#scannedAt
  }

  /** An earlier snapshot may have added files that are ignored now. `sinceHead` tells them from tracked ones. */
  async dropFromIndex(sinceHead: Change[]): Promise<void> {
    const ignored = new Set(splitOnNul(await this.#git.run([...LIST_IGNORED, '--cached'])))
    const input = sinceHead.flatMap(({ path, status }) =>
      status === 'added' && ignored.has(path) ? [`${path}\0`] : [],
    )
    await this.#git.run(['update-index', '--force-remove', '-z', '--stdin'], { input: input.join('') })
  }
}
