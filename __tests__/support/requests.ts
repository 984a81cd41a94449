const BY = (login) => ({ user: { login }, node_id: 'node' })

/** Someone writes a comment on a pull request or issue, and the job gets its event. */
export function ask(job, body, { number = 1, login = 'maintainer', action = 'created' } = {}) {
  const { github } = job
  const comment = github.comment(number, { body, ...BY(login) })
  const { title = '', body: text = '' } = github.subject(number)
  const issue = {
    number,
    title,
    body: text,
    ...(github.pulls.includes(github.subject(number)) && { pull_request: {} }),
  }
  // Each event starts a run of its own.
  github.artifacts.stored.clear()
  job.on('issue_comment', { action, issue, comment }).env.GITHUB_ACTOR = login
  return comment
}

/** The same on line 10 of cart.js in pull request 1, as a new thread or in that of `root`. */
export function askOnCode(job, body, root) {
  const { github } = job
  const place = { path: 'cart.js', line: 10, diff_hunk: '@@ -7,4 +7,4 @@\n line 9\n+changed 10' }
  const comment = github.post({
    number: 1,
    body,
    ...place,
    ...BY('maintainer'),
    ...(root && { in_reply_to_id: root.id }),
  })
  github.reviewComments.push(comment)
  github.artifacts.stored.clear()
  job.on('pull_request_review_comment', { action: 'created', pull_request: github.pull(1), comment })
  return comment
}

/** What the action has replied, as people see it. */
export const repliesIn = (posts) =>
  posts
    .filter(({ body }) => body.startsWith('<!-- codex-exec-action:reply '))
    .map(({ body }) => body.replace(/.*\n/, ''))
