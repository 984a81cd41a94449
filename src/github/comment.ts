import type { WorkflowRun } from '../actions/job.ts'
import { requireSubjectNumber, type Subject, type Trigger } from '../actions/trigger.ts'
import { alert, blocks, details, footer } from '../markdown/build.ts'
import { shortSha } from '../text/format.ts'
import { type GitHub, ignoreStatus, type Operation } from './github.ts'
import { Marker } from './marker.ts'
import { commentScope, listComments } from './queries.ts'

export interface CommentOptions {
  /** The pull request or issue, if not that of the event. */
  number: number | undefined
  name: string
}

/** The one comment that a workflow, job and `name` keeps on a pull request or issue. */
export class StickyComment {
  readonly #github: GitHub
  readonly #number: number
  readonly #kind: Subject['kind']
  readonly #commit: string | undefined
  readonly #runUrl: string
  readonly #marker: Marker
  readonly #operation: Operation

  constructor(github: GitHub, run: WorkflowRun, trigger: Trigger, { number, name }: CommentOptions) {
    this.#github = github
    this.#number = requireSubjectNumber(trigger, number, '`comment: true`', 'pull request or issue')
    this.#kind = trigger.subject?.kind ?? 'pull request'
    this.#commit = trigger.head?.commit
    this.#runUrl = run.url
    this.#marker = new Marker('comment', run, name)
    const hint = trigger.subject?.number === this.#number ? '' : ' (an issue takes `issues: write`)'
    this.#operation = [`comment on #${this.#number}${hint}`, `${commentScope(this.#kind)}: write`]
  }

  /** Returns the comment's URL. `markdown` and `model` are safe to post already. */
  async publish(markdown: string, model: string | undefined, deadline: number): Promise<string> {
    const github = this.#github.forDelivery(deadline)
    const signature = footer('Codex', model, this.#commit && `for ${shortSha(this.#commit)}`, `[run](${this.#runUrl})`)
    const body = `${this.#marker.line()}\n${blocks(markdown, signature)}`

    const existing = await this.#find(github)
    // Someone may have deleted it just now.
    const updated = existing && (await this.#update(github, existing.id, body).catch(ignoreStatus(404)))
    if (updated) return updated.html_url
    const created = await github.createOnce(
      this.#operation,
      async ({ rest }) => (await rest.issues.createComment({ ...github.repo, issue_number: this.#number, body })).data,
      () => this.#find(github),
    )
    return created.html_url
  }

  /** Folds the last result away under a warning. With no earlier comment there is nothing to correct. */
  async markOutdated(conclusion: string): Promise<void> {
    const existing = await this.#find(this.#github)
    if (!existing?.body) return
    const warning = alert(
      'WARNING',
      `The [latest run](${this.#runUrl}) failed (\`${conclusion}\`), so this result is out of date.`,
    )
    const content = existing.body.slice(existing.body.indexOf('\n') + 1)
    const isFolded = this.#marker.notesOf(existing).includes('outdated')
    const folded = isFolded ? content.slice(content.indexOf('<details>')) : details('The earlier result', content)
    await this.#update(this.#github, existing.id, `${this.#marker.line('outdated')}\n${blocks(warning, folded)}`)
  }

  async #find(github: GitHub) {
    const [own] = await this.#marker.filterOwn(github, await listComments(github, this.#number, this.#kind))
    return own
  }

  async #update(github: GitHub, comment_id: number, body: string) {
    const { data } = await github.call(this.#operation, ({ rest }) =>
      rest.issues.updateComment({ ...github.repo, comment_id, body }),
    )
    return data
  }
}
