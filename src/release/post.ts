import * as log from '../actions/log.ts'
import type { Ref } from '../actions/trigger.ts'
import { isFullVersion, parseVersionTag } from '../context/version-tag.ts'
import { Failure } from '../failure.ts'
import { type GitHub, ignoreStatus } from '../github/github.ts'
import type { Octokit } from '../github/octokit.ts'
import { compare, isAncestor } from '../github/queries.ts'
import { listReleases, type Release } from '../github/releases.ts'
import { blocks, inlineCode } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { formatNumber, shortSha } from '../text/format.ts'
import { findSection, renderSection } from './section.ts'

/** GitHub's limit for the text of a release. */
const BODY_LENGTH = 125_000
export const NOTES_LENGTH = 100_000
const MIN_ROOM = 1_000

export interface Notes {
  markdown: string
  /** Where their range starts. */
  since?: string | undefined
}

/** Where the notes are, and a sentence on what became of them. */
interface Posted {
  url: string
  outcome: string
}

/** The release of the run's tag, or else the draft that `name` keeps for the run's branch. */
export class ReleaseTarget {
  readonly #github: GitHub
  readonly #ref: Ref
  readonly #name: string

  constructor(github: GitHub, ref: Ref, name: string) {
    if (!ref.tag && !ref.branch)
      throw new Failure(
        'target',
        `\`release: true\` needs a run for a branch or a tag, and this one is for ${ref.name || 'neither'}. Trigger on \`push\`, or remove \`release\`.`,
      )
    this.#github = github
    this.#ref = ref
    this.#name = name
  }

  async post(notes: Notes, deadline: number): Promise<Posted> {
    const github = this.#github.forDelivery(deadline)
    // A Failure is final, and `withRetries` would take it for an outage.
    const attempt = (octokit: Octokit) =>
      this.#write(github, octokit, notes).catch((error) => (error instanceof Failure ? error : Promise.reject(error)))
    // Each try reads the release again. A write that failed may have taken effect, and a person may have edited since.
    const result = await github.call(['write the release', 'contents: write'], (octokit) =>
      github.withRetries(() => attempt(octokit), { repeatable: true }),
    )
    if (result instanceof Failure) throw result
    return result
  }

  async #write(github: GitHub, { rest }: Octokit, notes: Notes): Promise<Posted> {
    const { tag, branch } = this.#ref
    const request = { once: true }
    const releases = await listReleases(github)
    const release = await this.#find(github, releases)
    // A re-run, or a slow run, must not bring back older notes.
    const later = !tag && (await this.#supersededBy(github, release, releases.find(isForFullVersion)))
    if (later) return { url: later.url, outcome: 'These notes were not written, since a release has later ones' }

    if (!release) {
      const { data } = await rest.repos.createRelease({
        ...github.repo,
        ...(tag ? { tag_name: tag } : { tag_name: '', target_commitish: branch, name: this.#draftTitle }),
        body: this.#render(notes, '', ''),
        draft: true,
        request,
      })
      return { url: data.html_url, outcome: 'The notes are in a new draft' }
    }

    const section = findSection(this.#name, release.body)
    // Whoever published it has approved these very notes.
    if (!release.isDraft && section?.commit === this.#ref.commit)
      return { url: release.url, outcome: 'These notes were not written, since the release was published with its own' }
    // Without its tag in the request, a draft loses it.
    const identity = {
      ...github.repo,
      release_id: release.id,
      tag_name: tag ?? release.tag,
      ...(tag && release.title === this.#draftTitle && { name: tag }),
      request,
    }
    if (section?.isEdited) {
      if (tag && release.tag !== tag) await rest.repos.updateRelease(identity)
      log.warning(
        `Someone has edited the notes in ${release.url}, so they were left as they are. The new ones are in the job summary. To have them written again, delete the old ones with the two comments around them.`,
      )
      return {
        url: release.url,
        outcome: 'These notes were not written, since someone has edited those of the release',
      }
    }

    const before = section?.before ?? (release.body.trim() && `${release.body.trimEnd()}\n\n`)
    const { data } = await rest.repos.updateRelease({
      ...identity,
      body: this.#render(notes, before, section?.after ?? ''),
    })
    return { url: data.html_url, outcome: `The notes are in the ${release.isDraft ? 'draft' : 'release'}` }
  }

  async #find(github: GitHub, releases: Release[]): Promise<Release | undefined> {
    const { tag, branch, commit } = this.#ref
    const drafts = releases.filter(
      ({ isDraft, title, body }) => isDraft && (title === this.#draftTitle || findSection(this.#name, body)),
    )
    if (!tag) {
      // A draft for a tag that exists is that tag's. A person may also have typed in the name of the coming one.
      for (const draft of drafts.filter(({ target }) => target === branch))
        if (isUntagged(draft) || !(await tagExists(github, draft.tag))) return draft
      return undefined
    }

    const forTag = releases.filter((release) => release.tag === tag)
    if (forTag.length > 0 || !isForFullVersion({ tag })) return forTag.find(({ isDraft }) => !isDraft) ?? forTag[0]
    // The draft that led up to this version becomes its release, with what people wrote there.
    for (const draft of drafts.filter(isUntagged)) if (await contains(github, draft.target, commit)) return draft
    return undefined
  }

  async #supersededBy(
    github: GitHub,
    draft: Release | undefined,
    latest: Release | undefined,
  ): Promise<Release | undefined> {
    const { commit } = this.#ref
    const release = draft ?? latest
    const section = release && findSection(this.#name, release.body)
    if (!section || (draft && section.commit === commit)) return undefined
    return (await contains(github, section.commit, commit)) ? release : undefined
  }

  get #draftTitle(): string {
    return this.#name === 'codex' ? 'Unreleased' : `Unreleased: ${this.#name}`
  }

  #render({ markdown, since }: Notes, before: string, after: string): string {
    const { tag, commit } = this.#ref
    const range = since && `${encodeRef(since)}...${encodeRef(tag ?? commit)}`
    const label = inlineCode(`${since}...${tag ?? shortSha(commit)}`)
    const link = range && `All changes: [${label}](${this.#github.repository.url}/compare/${range})`
    const around = (text: string) => before + renderSection(this.#name, commit, blocks(text, link)) + after
    const room = BODY_LENGTH - around('…').length
    if (room < MIN_ROOM)
      throw new Failure(
        'too-large',
        `The release has no room for the notes: GitHub takes ${formatNumber(BODY_LENGTH)} characters. Shorten its text.`,
      )
    return around(sanitise(markdown, Math.min(room, NOTES_LENGTH)))
  }
}

/** GitHub makes up a name for the tag of a draft that has none. */
function isUntagged({ tag }: Release): boolean {
  return tag === '' || tag.startsWith('untagged-')
}

function isForFullVersion({ tag }: { tag: string }): boolean {
  const version = parseVersionTag(tag)
  return version !== undefined && isFullVersion(version)
}

async function tagExists(github: GitHub, tag: string): Promise<boolean> {
  const found = await github
    .call([`look for the tag ${tag}`, 'contents: read'], ({ rest }) =>
      rest.git.getRef({ ...github.repo, ref: `tags/${tag}` }),
    )
    .catch(ignoreStatus(404))
  return found !== undefined
}

async function contains(github: GitHub, head: string, commit: string): Promise<boolean> {
  const comparison = await compare(github, commit, head).catch(ignoreStatus(404))
  return comparison !== undefined && isAncestor(comparison)
}

function encodeRef(name: string): string {
  return encodeURIComponent(name.toWellFormed()).replaceAll('(', '%28').replaceAll(')', '%29')
}
