import { expect, test } from '@jest/globals'
import { requireSubjectNumber } from '../../src/actions/trigger.ts'
import { triggerOf } from '../support/trigger.ts'

const TEXT = { title: 'A change', body: 'Why.' }
const OPENED = { number: 5, ...TEXT, updated_at: '2027-01-01T10:00:00Z' }
const headIn = (full_name) => ({ ref: 'feature', sha: 'abc', repo: full_name && { full_name } })
const listed = (number, id) => ({ number, base: { repo: { id } } })

test.each([
  [
    'a pull request',
    { pull_request: { ...OPENED, head: headIn('Acme/Widgets') } },
    { GITHUB_REF: 'refs/pull/5/merge' },
    {
      subject: { kind: 'pull request', number: 5, text: TEXT },
      head: { commit: 'abc', branch: 'feature', isFork: false },
      ref: { isMerge: true, branch: undefined },
      time: Date.parse(OPENED.updated_at),
    },
  ],
  [
    'a fork’s pull request, on its target',
    { pull_request: { ...OPENED, head: headIn('visitor/widgets') } },
    { GITHUB_REF: 'refs/heads/main' },
    { head: { repository: 'visitor/widgets', isFork: true }, ref: { isMerge: false, branch: 'main' } },
  ],
  ['a deleted fork', { pull_request: { ...OPENED, head: headIn(null) } }, {}, { head: { isFork: true } }],
  [
    'a comment on a pull request',
    { issue: { ...OPENED, pull_request: {} }, comment: { updated_at: '2027-01-01T11:00:00Z' } },
    {},
    { subject: { kind: 'pull request' }, head: undefined, time: Date.parse('2027-01-01T11:00:00Z') },
  ],
  ['an issue', { issue: OPENED }, {}, { subject: { kind: 'issue', number: 5 } }],
  [
    'a run that a fork’s own pull request lists too',
    {
      repository: { id: 1, private: true },
      workflow_run: { id: 7, head_branch: 'a', head_sha: 'def', pull_requests: [listed(8, 2), listed(9, 1)] },
    },
    {},
    {
      subject: { number: 9, text: undefined },
      head: { commit: 'def' },
      upstreamRun: { id: 7 },
      isPrivateRepository: true,
    },
  ],
  [
    'a tag',
    {},
    { GITHUB_REF: 'refs/tags/v1' },
    { subject: undefined, time: undefined, ref: { tag: 'v1', branch: undefined } },
  ],
  [
    'a merge queue',
    {},
    { GITHUB_EVENT_NAME: 'merge_group', GITHUB_REF: 'refs/heads/gh-readonly-queue/main/pr-5' },
    { ref: { branch: undefined } },
  ],
  ['a bot', { sender: { login: 'Copilot', type: 'Bot' } }, { GITHUB_ACTOR: 'Copilot' }, { actor: { isBot: true } }],
  ['an event that another sent', { sender: { login: 'Copilot', type: 'Bot' } }, {}, { actor: { isBot: undefined } }],
])('the trigger of %s', (_, payload, env, expected) => {
  expect(triggerOf(payload, env)).toMatchObject(expected)
})

test('a pull request serves as an issue, but an issue does not as a pull request', () => {
  const issue = triggerOf({ issue: OPENED }, { GITHUB_EVENT_NAME: 'issues' })

  expect(requireSubjectNumber(triggerOf({ pull_request: OPENED }), undefined, 'It', 'issue')).toBe(5)
  expect(requireSubjectNumber(issue, 6, 'It', 'pull request')).toBe(6)
  expect(() => requireSubjectNumber(issue, undefined, 'It', 'pull request')).toThrow('this `issues` event has none')
})
