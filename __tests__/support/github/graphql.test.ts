import { expect, test } from '@jest/globals'
import { GITHUB_TOKEN, GitHub } from './github.ts'

async function ask(github, query) {
  const headers = { authorization: `token ${GITHUB_TOKEN}` }
  const reply = await fetch(`${github.url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query }) })
  return [reply.status, await reply.json()]
}

const about = (number, fields = '... on Comment { lastEditedAt }') =>
  `{ repository(owner: "acme", name: "widgets") { issueOrPullRequest(number: ${number}) { ${fields} } } }`

test('a query gets the fields that it asks for', async () => {
  const github = await GitHub.start()
  github.issues.push({ number: 7, body: 'Steps.' })
  github.edit(7, { body: 'More steps.' })

  expect(await ask(github, '{ me: viewer { login } }')).toEqual([200, { data: { me: { login: github.login } } }])
  expect(await ask(github, about(7))).toEqual([
    200,
    { data: { repository: { issueOrPullRequest: { lastEditedAt: '2027-01-01T10:00:01Z' } } } },
  ])
})

test.each([
  ['bad syntax', '{ viewer { login }', 'Syntax'],
  ['an unknown field', '{ viewer { handle } }', 'handle'],
  ['a field of a union', about(7, 'lastEditedAt'), 'IssueOrPullRequest'],
  ['an argument of the wrong type', about('"7"'), 'Int'],
  ['a missing variable', `query ($number: Int!) ${about('$number')}`, '$number'],
])('%s gets 200, errors and no data', async (_, query, words) => {
  expect(await ask(await GitHub.start(), query)).toEqual([
    200,
    { errors: [{ message: expect.stringContaining(words), locations: expect.any(Array) }] },
  ])
})

test.each([
  ['NOT_FOUND', 8],
  ['FORBIDDEN', 7],
])('what can’t be read is null, with a %s error', async (type, number) => {
  const github = await GitHub.start()
  github.issues.push({ number: 7 })
  github.permissions = {}

  expect(await ask(github, about(number))).toMatchObject([
    200,
    {
      data: { repository: { issueOrPullRequest: null } },
      errors: [{ type, path: ['repository', 'issueOrPullRequest'] }],
    },
  ])
})

test('a real field that the stand-in lacks is named', async () => {
  expect(await ask(await GitHub.start(), '{ viewer { bio } }')).toEqual([
    501,
    { message: 'The stand-in has no resolver for User.bio' },
  ])
})
