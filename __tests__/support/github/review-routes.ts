import { invalid, on, REPO, tooLong } from './reply.ts'

/** A review has `submitted_at` and no other time. */
const asReview = ({ created_at, updated_at, ...review }) => review

function createReview(github, { pull_number, body }) {
  const pull = github.pull(pull_number)
  const files = github.repository.files(pull.base.sha, body.commit_id)
  const isInDiff = ({ path, line, start_line = line }) =>
    [...(files.find(({ filename }) => filename === path)?.patch ?? '').matchAll(/^@@ \S+ \+(\d+),?(\d*)/gm)].some(
      ([, first, length]) => start_line >= Number(first) && line < Number(first) + Number(length || 1),
    )
  if (!body.comments.every(isInDiff) || body.comments.some(({ start_line, line }) => start_line >= line))
    return invalid('Line could not be resolved')
  const refusal = [body, ...body.comments].map((part) => tooLong(part.body)).find(Boolean)
  if (refusal) return refusal
  const time = github.clock.advance()
  const post = (fields) => github.post({ number: pull_number, ...fields }, time)
  const review = post({
    body: body.body,
    commit_id: body.commit_id,
    ...(body.event ? { state: 'COMMENTED', submitted_at: time } : { state: 'PENDING' }),
  })
  github.reviews.push(review)
  github.reviewComments.push(...body.comments.map(post))
  return asReview(review)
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
  [`POST ${REPO}/pulls/{pull_number}/reviews`, 'pull-requests:write', createReview],
]
