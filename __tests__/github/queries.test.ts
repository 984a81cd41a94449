import { expect, test } from '@jest/globals'
import { GitHub } from '../../src/github/github.ts'
import { listComments } from '../../src/github/queries.ts'
import { GITHUB_TOKEN, REPOSITORY, GitHub as StandIn } from '../support/github/github.ts'

test('of too much text, the oldest comments lose theirs, but for the action’s own', async () => {
  const standIn = await StandIn.start()
  standIn.issues.push({ number: 1 })
  const [own, long] = ['<!-- codex-exec-action:comment v1 0 -->\nA result.', 'x'.repeat(50_000)]
  for (const body of [own, ...Array(202).fill(long)]) standIn.comment(1, { body })
  const repository = { fullName: REPOSITORY, url: standIn.serverUrl, apiUrl: standIn.url }

  const comments = await listComments(new GitHub(repository, GITHUB_TOKEN, new AbortController().signal), 1, 'issue')

  const note = '[Left out, for lack of room]'
  expect(comments.map(({ body }) => (body === long ? 'whole' : body))).toEqual([
    own,
    note,
    note,
    ...Array(200).fill('whole'),
  ])
})
