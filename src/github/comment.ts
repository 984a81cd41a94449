import type { WorkflowRun } from '../actions/job.ts'
import { requireSubjectNumber, type Trigger } from '../actions/trigger.ts'
import type { Failure } from '../failure.ts'
import { alert, blocks, details, footer } from '../markdown/build.ts'
import { shortSha } from '../text/format.ts'
import type { GitHub } from './github.ts'
import { Marker } from './marker.ts'
import { StickyPost } from './sticky-post.ts'

export interface CommentOptions {
  /** The pull request or issue, if not that of the event. */
  number: number | undefined
  name: string
  /** It answers the event's own post, in that one's thread. */
  isReply?: boolean | undefined
  /** No input has asked for it, so a token that can't write is no fault. */
  isOptional?: boolean | undefined
}

/** The one comment that a workflow, job and `name` keeps on a pull request or issue. */
export class StickyComment {
  readonly #github: GitHub
  readonly #commit: string | undefined
  readonly #runUrl: string
  readonly #marker: Marker
  readonly #post: StickyPost

  constructor(github: GitHub, run: WorkflowRun, trigger: Trigger, options: CommentOptions) {
    this.#github = github
    const number = requireSubjectNumber(trigger, options.number, '`comment: true`', 'pull request or issue')
    this.#commit = trigger.head?.commit
    this.#runUrl = run.url
    this.#marker = new Marker('comment', run, options.name)
    const hint = trigger.subject?.number === number ? '' : ' (an issue takes `issues: write`)'
    this.#post = new StickyPost({ number, kind: trigger.subject?.kind ?? 'pull request' }, this.#marker, hint)
  }

  /** Returns the comment's URL. `markdown` and `model` are safe to post already. */
  async publish(markdown: string, model: string | undefined, deadline: number): Promise<string> {
    const github = this.#github.forDelivery(deadline)
    const signature = footer('Codex', model, this.#commit && `for ${shortSha(this.#commit)}`, `[run](${this.#runUrl})`)
    const body = `${this.#marker.line()}\n${blocks(markdown, signature)}`
    return (await this.#post.write(github, body)).html_url
  }

  /** Folds the last result away under a warning. With no earlier comment there is nothing to correct. */
  async reportFailure({ conclusion }: Failure): Promise<void> {
    const existing = await this.#post.find(this.#github)
    if (!existing?.body) return
    const warning = alert(
      'WARNING',
      `The [latest run](${this.#runUrl}) failed (\`${conclusion}\`), so this result is out of date.`,
    )
    const content = existing.body.slice(existing.body.indexOf('\n') + 1)
    const isFolded = this.#marker.notesOf(existing).includes('outdated')
    const folded = isFolded ? content.slice(content.indexOf('<details>')) : details('The earlier result', content)
    await this.#post.update(this.#github, existing, `${this.#marker.line('outdated')}\n${blocks(warning, folded)}`)
  }
}
