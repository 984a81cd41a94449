import { withGuidance } from '../inputs/guidance.ts'
import { blocks } from '../markdown/build.ts'
import { formatList } from '../text/format.ts'

const BRIEF = `Write release notes from the commits and merged pull requests below, for the people who use this project.

Say what changes for them, in their words, and not how the code was changed. Leave out what they would not notice: refactoring, tests, CI, routine updates of dependencies, and changes that were reverted before this release. Describe each change once, however many commits it took. State only what the material or the code shows; where it is unclear, read the checkout if there is one.

Use these headings, in this order, and only those that have entries: "### Breaking changes", "### Security", "### New", "### Improved", "### Fixed". For a breaking change, say what a user has to do. Within a heading, the most important entry comes first. If nothing concerns users, say so in one sentence.

Each entry is one bullet that ends with its source: the pull request, as (#123), or with no pull request the commit, as (abc1234). Cite nothing that is not below.

Reply with the notes alone, in Markdown: no title, no preamble and no fence around them. Change no files.`

export interface Subject {
  /** The tag that is being released, if there is one yet. */
  tag: string | undefined
  tagPattern: string | undefined
  guidance: string | undefined
}

function compose({ tag, tagPattern, guidance }: Subject, stage?: string): string {
  const named = [tag && `The release is ${tag}.`, tagPattern && `Its package has the tags ${tagPattern}.`]
  const scope = named.filter(Boolean).join(' ')
  const onlyPackage =
    scope && `${scope} If the repository has other packages, leave out the changes that concern only those.`
  return withGuidance(blocks(BRIEF, onlyPackage, stage), guidance)
}

export function notesPrompt(subject: Subject): string {
  return compose(subject)
}

export function partPrompt(subject: Subject): string {
  return compose(
    subject,
    'The release is too large to read at once, and this is one part of it. Your notes will be merged with those of the other parts, so keep them under 15,000 characters, and also list what reverts a change that is not in this part.',
  )
}

export function mergePrompt(subject: Subject): string {
  return compose(
    subject,
    'The release was too large to read at once, so below are the notes on each part of it, oldest first. Merge them into one set of notes. Keep every breaking change, and the sources of each entry.',
  )
}

export function correctionPrompt(strays: string[]): string {
  return `Your notes cite ${formatList(strays, 50)}, which this release does not contain. Correct each of those citations from the material, or remove its entry if the material does not back it. Reply with the whole notes again.`
}
