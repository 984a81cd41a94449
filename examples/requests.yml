# Takes requests in comments: "/codex review" for a review, "/codex fix …" for a change, and "/codex …" for an answer.
name: Codex requests

on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions: {}

env:
  # The pull request's head. On an issue it is empty, which checks out the default branch.
  REF: ${{ (github.event.pull_request || github.event.issue.pull_request) && format('refs/pull/{0}/head', github.event.pull_request.number || github.event.issue.number) || '' }}

jobs:
  # All that the other jobs don't take. The space that `format` adds tells "/codex fix" from "/codex fixtures".
  answer:
    if: >-
      contains(github.event.comment.body, '/codex') &&
      !startsWith(format('{0} ', github.event.comment.body), '/codex fix ') &&
      !(startsWith(format('{0} ', github.event.comment.body), '/codex review ') && (github.event.pull_request || github.event.issue.pull_request))
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ env.REF }}
          persist-credentials: false
      - uses: OWNER/codex-exec-action@v1
        with:
          trigger: /codex
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          sandbox: read-only

  review:
    if: startsWith(format('{0} ', github.event.comment.body), '/codex review ') && (github.event.pull_request || github.event.issue.pull_request)
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: review
          trigger: /codex review
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}

  generate_fix:
    if: startsWith(format('{0} ', github.event.comment.body), '/codex fix ')
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ env.REF }}
          persist-credentials: false
      # Anyone can comment, so nothing of the pull request may run before this step. The install is part of `verify`.
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: generate-fix
          trigger: /codex fix
          prompt: Fix what the request below, or else the issue or pull request, describes.
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          verify: npm ci && npm test
          # Set this variable of the repository to the host of your npm registry.
          network: ${{ vars.NPM_REGISTRY_HOST }}

  open_pr:
    needs: generate_fix
    if: ${{ !cancelled() && needs.generate_fix.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: open-pr
          delivery: commit
          comment: true
