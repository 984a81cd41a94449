import type { MergedPull } from '../context/changes.ts'
import { parseMarkdown } from '../markdown/parse.ts'
import { shortSha } from '../text/format.ts'
import type { Range } from './range.ts'

const NUMBER = /(?<![\w&/])(?:#|GH-)(\d+)\b/gi
/** As a word, such as "defaced" or "1000000", it counts only where a source would stand. */
const HASH = /(?<![\w/#.-])(?:(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,40}(?![\w-])|(?<=\()[\da-f]{7,40}(?=\)))/g
const HEX_WORD = /\b[\da-f]{7,39}\b/g
const CLOSED_ISSUE = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi
/** A commit that was cherry-picked to a release branch still names its pull request. */
const PULL_IN_SUBJECT = /^(?:Merge pull request #|.*\(#)(\d+)/g

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[0])

/** Checks what release notes cite against what their range holds. */
export class Citations {
  readonly #range: Range
  readonly #numberLink: RegExp
  readonly #commitLink: RegExp
  readonly #numbers: Set<number>
  readonly #commits: Map<string, { sha: string }[]>
  /** Words of the range's own text that only look like a commit, such as ed25519. */
  readonly #hexWords: Set<string>

  constructor(range: Range, repository: string) {
    const { commits, pulls } = range
    const name = `(?<![\\w.-])${repository.replaceAll('.', '\\.')}`
    const texts = [
      ...commits.map(({ message }) => message),
      ...pulls.map(({ title, description }) => `${title}\n${description}`),
    ]
    this.#range = range
    this.#numberLink = new RegExp(`${name}(?:#|/(?:pull|issues)/)(\\d+)`, 'gi')
    this.#commitLink = new RegExp(`${name}(?:@|/commit/)([\\da-f]{7,40})\\b`, 'gi')
    this.#numbers = new Set([
      ...pulls.map(({ number }) => number),
      ...commits.flatMap(({ message }) => captures(message, PULL_IN_SUBJECT)).map(Number),
      ...texts.flatMap((text) => captures(text, CLOSED_ISSUE)).map(Number),
    ])
    this.#commits = Map.groupBy(commits, ({ sha }) => shortSha(sha))
    this.#hexWords = new Set(texts.flatMap((text) => captures(text, HEX_WORD)))
  }

  /** The pull requests, issues and commits that `notes` cite, and that are not in the range. */
  strays(notes: string): string[] {
    const { numbers, hashes } = this.#citedIn(notes)
    return [
      ...[...numbers].filter((number) => !this.#numbers.has(number)).map((number) => `#${number}`),
      ...[...hashes].filter((hash) => !this.#commits.get(shortSha(hash))?.some(({ sha }) => sha.startsWith(hash))),
    ]
  }

  /** The merged pull requests that `notes` cite neither by number nor by their merge commit. */
  uncited(notes: string): MergedPull[] {
    const { numbers, hashes } = this.#citedIn(notes)
    const commits = new Set([...hashes].map(shortSha))
    return this.#range.pulls.filter(
      ({ number, mergeCommit }) => !numbers.has(number) && !commits.has(shortSha(mergeCommit)),
    )
  }

  #citedIn(notes: string): { numbers: Set<number>; hashes: Set<string> } {
    const prose = withoutCode(notes)
    const hashes = captures(prose, HASH).filter((hash) => !this.#hexWords.has(hash))
    return {
      numbers: new Set([...captures(prose, NUMBER), ...captures(prose, this.#numberLink)].map(Number)),
      hashes: new Set([...hashes, ...captures(prose, this.#commitLink).map((hash) => hash.toLowerCase())]),
    }
  }
}

/** In code, `#333` is a colour. A span that holds only a hash stays, since commits are often cited that way. */
function withoutCode(markdown: string): string {
  let prose = ''
  let position = 0
  for (const { node, start, end } of parseMarkdown(markdown, { html: false }) ?? []) {
    if (node.type !== 'code' && node.type !== 'inlineCode') continue
    prose += markdown.slice(position, start) + (/^[\da-f]+$/.test(node.value) ? node.value : ' ')
    position = end
  }
  return prose + markdown.slice(position)
}
