import { invalid, notFound, on, REPO, Reply, tooLong } from './reply.ts'

/** A review has `submitted_at` and no other time. */
const asReview = ({ created_at, updated_at, ...review }) => review

/** The hunk that has all of a comment's lines, from its header down to the last of them. */
function hunkOf(patch = '', { line, start_line }) {
  for (const hunk of patch.split(/\n(?=@@)/)) {
    const [, first, length] = /^@@ \S+ \+(\d+),?(\d*)/.exec(hunk) ?? []
    if (!((start_line ?? line) >= Number(first) && line < Number(first) + Number(length || 1))) continue
    const [header, ...rows] = hunk.split('\n')
    let next = Number(first)
    return [header, ...rows.slice(0, rows.findIndex((row) => /^[ +]/.test(row) && next++ === line) + 1)].join('\n')
  }
  return undefined
}

/** Posts a review with its comments, unless one of them is not on the diff of that commit. */
function submit(github, pull_number, { body, commit_id, event, comments }) {
  const files = github.repository.files(github.pull(pull_number).base.sha, commit_id)
  const placed = comments.map((comment) => {
    const file = files.find(({ filename }) => filename === comment.path)
    return { ...comment, diff_hunk: file && (comment.subject_type === 'file' ? '' : hunkOf(file.patch, comment)) }
  })
  if (placed.some(({ diff_hunk, start_line, line }) => diff_hunk === undefined || start_line >= line))
    return invalid('Line could not be resolved')
  const refusal = [body, ...comments.map(({ body }) => body)].map((text) => tooLong(text)).find(Boolean)
  if (refusal) return refusal

  const time = github.clock.advance()
  const post = (fields) => github.post({ number: pull_number, ...fields }, time)
  const review = post({
    body,
    commit_id,
    ...(event ? { state: 'COMMENTED', submitted_at: time } : { state: 'PENDING' }),
  })
  github.reviews.push(review)
  for (const fields of placed) {
    const origin = { original_commit_id: commit_id, original_line: fields.line, original_start_line: fields.start_line }
    const comment = post({ ...fields, ...origin, commit_id, pull_request_review_id: review.id })
    github.reviewComments.push(Object.assign(comment, { node_id: `comment-${comment.id}` }))
  }
  return asReview(review)
}

/** A comment by itself comes in a review with no body. */
function createComment(github, { pull_number, body: { commit_id, ...comment } }) {
  const review = submit(github, pull_number, { body: '', commit_id, event: 'COMMENT', comments: [comment] })
  return review instanceof Reply ? review : new Reply(201, github.reviewComments.at(-1))
}

/** Only the comment that starts a thread can be replied to. */
function createReply(github, { pull_number, comment_id, body }) {
  const root = github.reviewComments.find(({ id, in_reply_to_id }) => id === comment_id && !in_reply_to_id)
  if (!root) return notFound()
  github.reviewComments.push(github.post({ number: pull_number, path: root.path, in_reply_to_id: root.id, ...body }))
  return new Reply(201, github.reviewComments.at(-1))
}

function updateComment(github, { comment_id, body }) {
  const comment = github.reviewComments.find(({ id }) => id === comment_id)
  if (!comment) return notFound()
  return tooLong(body.body) || Object.assign(comment, body, { updated_at: github.touch(comment.number) })
}

export const REVIEW_ROUTES = [
  [
    `GET ${REPO}/pulls/{pull_number}/files`,
    'pull-requests:read',
    (github, { pull_number }) => github.filesOf(pull_number).slice(0, 3000),
  ],
  [
    `GET ${REPO}/pulls/{pull_number}/comments`,
    'pull-requests:read',
    (github, { pull_number }) => github.reviewComments.filter(on(pull_number)),
  ],
  [
    `GET ${REPO}/pulls/{pull_number}/reviews`,
    'pull-requests:read',
    (github, { pull_number }) => github.reviews.filter(on(pull_number)).map(asReview),
  ],
  [
    `POST ${REPO}/pulls/{pull_number}/reviews`,
    'pull-requests:write',
    (github, { pull_number, body }) => submit(github, pull_number, body),
  ],
  [`POST ${REPO}/pulls/{pull_number}/comments`, 'pull-requests:write', createComment],
  [`POST ${REPO}/pulls/{pull_number}/comments/{comment_id}/replies`, 'pull-requests:write', createReply],
  [`PATCH ${REPO}/pulls/comments/{comment_id}`, 'pull-requests:write', updateComment],
]
