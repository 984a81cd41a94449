import { alert, blocks, details, footer } from '../report/markdown.ts'
import { shortSha } from '../text/wording.ts'
import { absentOn, type GitHub, type Purpose } from './github.ts'
import { Marker } from './marker.ts'
import { commentScope, listComments, requireNumber } from './subject.ts'

const EARLIER = 'The earlier result'

/** The one comment that a workflow, job and `name` keeps on a pull request or issue. */
export class StickyComment {
  readonly #github: GitHub
  readonly #number: number
  readonly #marker: Marker
  readonly #purpose: Purpose

  constructor(github: GitHub, number: number | undefined, name: string) {
    this.#github = github
    this.#number = requireNumber(github.job, number, '`comment: true`', 'pull request or issue')
    this.#marker = new Marker('comment', github.job, name)
    const scope = commentScope(github.job)
    const doing = `comment on #${this.#number}`
    this.#purpose = [
      github.job.event.issue || github.job.event.pull_request ? doing : `${doing} (an issue takes \`issues: write\`)`,
      `${scope}: write`,
    ]
  }

  /** Returns the comment's URL. `markdown` is sanitised already. */
  async publish(markdown: string): Promise<string> {
    const { job } = this.#github
    const commit = job.event.pull_request?.head.sha ?? job.event.workflow_run?.head_sha
    const body = `${this.#marker.line()}\n${blocks(markdown, footer('Codex', commit && `for ${shortSha(commit)}`, `[run](${job.runUrl})`))}`

    const existing = await this.#find()
    // Someone may have deleted it just now.
    const updated = existing && (await this.#update(existing.id, body).catch(absentOn(404)))
    if (updated) return updated.html_url
    const created = await this.#github.createOnce(
      this.#purpose,
      async ({ rest }) => (await rest.issues.createComment({ ...job.repo, issue_number: this.#number, body })).data,
      () => this.#find(),
    )
    return created.html_url
  }

  /** Folds the last result away under a warning. With no earlier comment there is nothing to correct. */
  async markOutdated(conclusion: string): Promise<void> {
    const existing = await this.#find()
    if (!existing?.body) return
    const warning = alert(
      'WARNING',
      `The [latest run](${this.#github.job.runUrl}) failed (\`${conclusion}\`), so this result is out of date.`,
    )
    const content = existing.body.slice(existing.body.indexOf('\n') + 1)
    const isFolded = this.#marker.notesOf(existing).includes('outdated')
    const folded = isFolded ? content.slice(content.indexOf('<details>')) : details(EARLIER, content)
    await this.#update(existing.id, `${this.#marker.line('outdated')}\n${blocks(warning, folded)}`)
  }

  async #find() {
    const [own] = await this.#marker.ownAmong(this.#github, await listComments(this.#github, this.#number))
    return own
  }

  async #update(comment_id: number, body: string) {
    return (
      await this.#github.call(this.#purpose, ({ rest }) =>
        rest.issues.updateComment({ ...this.#github.job.repo, comment_id, body }),
      )
    ).data
  }
}
