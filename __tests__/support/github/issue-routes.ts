import { notFound, on, REPO } from './reply.ts'

export const ISSUE_ROUTES = [
  [
    `GET ${REPO}/issues/{issue_number}`,
    'issues:read',
    (github, { issue_number }) => github.issues.find(on(issue_number)) ?? notFound(),
  ],
]
