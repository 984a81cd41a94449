import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { ROUTES } from '../support/github/routes.ts'
import { DESCRIPTION_FILE } from './description.ts'
import { Api } from './openapi.ts'

const api = new Api(JSON.parse(readFileSync(DESCRIPTION_FILE, 'utf8')))
const routes = ROUTES.map(([route]) => route)
const isRest = (route) => route !== 'POST /graphql'

function recorded() {
  const file = process.env.TRAFFIC_FILE
  if (!file || !existsSync(file))
    throw new Error('Nothing is recorded. Set TRAFFIC_FILE to an absolute path, and run `npm test` first.')
  const lines = new Set(readFileSync(file, 'utf8').split('\n').filter(Boolean))
  return [...lines].map((line) => JSON.parse(line))
}

test('every route of the stand-in is one of GitHub’s', () => {
  expect(routes.filter(isRest).filter((route) => !api.operation(route))).toEqual([])
})

test('the tests get a good answer from every route of the stand-in', () => {
  const answered = recorded().filter(({ status }) => status < 400)
  expect(routes.filter((route) => !answered.some((exchange) => exchange.route === route))).toEqual([])
})

test('what the action sent and what the stand-in answered are as GitHub describes them', () => {
  const exchanges = recorded().filter(({ route }) => isRest(route))
  expect(exchanges).not.toEqual([])
  expect([...new Set(exchanges.flatMap((exchange) => api.faults(exchange)))].sort()).toEqual([])
})

describe('the comparison', () => {
  const listing = { route: 'GET /repos/{owner}/{repo}/pulls', query: { per_page: '100' }, status: 200, reply: [] }
  const creating = { route: 'POST /repos/{owner}/{repo}/pulls', body: { head: 'a', base: 'b' }, status: 201 }

  test('accepts what is right', () => {
    expect(api.faults({ ...listing, reply: [{ number: 1, body: null, head: { ref: 'a' } }] })).toEqual([])
    expect(api.faults(creating)).toEqual([])
  })

  test.each([
    ['an unknown route', { ...listing, route: 'GET /pulls' }, 'no such route'],
    ['an unknown parameter', { ...listing, query: { size: '1' } }, 'no such field as size'],
    ['a parameter of the wrong type', { ...listing, query: { page: 'last' } }, '/page: must be integer'],
    ['a parameter outside its choices', { ...listing, query: { state: 'merged' } }, '/state: must be equal'],
    ['a body where none is taken', { ...listing, body: {} }, 'none is taken'],
    ['a missing body', { ...creating, body: undefined }, 'missing'],
    ['a missing field in a body', { ...creating, body: { head: 'a' } }, "property 'base'"],
    ['an unknown field in a body', { ...creating, body: { ...creating.body, labels: [] } }, 'field as labels'],
    ['an undocumented status', { ...creating, status: 200 }, 'status not documented'],
    ['an unknown field in a reply', { ...listing, reply: [{ changed_files: 1 }] }, 'field as changed_files'],
    ['a wrong type deep in a reply', { ...listing, reply: [{ user: { login: 1 } }] }, '/login: must be string'],
    ['a null where none is allowed', { ...listing, reply: [{ title: null }] }, '/title: must be string'],
  ])('finds %s', (_, exchange, words) => {
    expect(api.faults(exchange)).toContainEqual(expect.stringContaining(words))
  })
})
