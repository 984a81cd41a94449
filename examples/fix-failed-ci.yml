# When the workflow named CI fails, opens a pull request with a fix that passes the tests.
name: Codex fix

on: # zizmor: ignore[dangerous-triggers] forks are skipped, and the job that can write runs no code of the branch
  workflow_run:
    workflows: [CI]
    types: [completed]

permissions: {}

concurrency: codex-fix-${{ github.event.workflow_run.head_branch }}

jobs:
  generate_fix:
    if: >-
      github.event.workflow_run.conclusion == 'failure' &&
      github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          persist-credentials: false
      - run: npm ci
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: generate-fix
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          context: failed-jobs
          prompt: Find out why CI failed, and fix the cause with the smallest change.
          verify: npm test

  open_pr:
    needs: generate_fix
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: open-pr
