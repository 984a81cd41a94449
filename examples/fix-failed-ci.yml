# When the workflow named CI fails, adds a fix that passes the tests to that pull request, or opens one.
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
      pull-requests: read
    # If your tests need no database, leave out `services`, `env` and `network`.
    services:
      postgres:
        image: postgres:17 # zizmor: ignore[unpinned-images] use the image of your CI
        env:
          POSTGRES_PASSWORD: postgres
        ports: ["5432:5432"]
        options: --health-cmd pg_isready --health-interval 2s --health-retries 15
    env:
      DATABASE_URL: postgres://postgres:postgres@localhost:5432/postgres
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
          only-if-failing: true
          network: localhost:5432
          pass-env: DATABASE_URL

  open_pr:
    needs: generate_fix
    # It runs after a failure too, to tell the pull request.
    if: ${{ !cancelled() && needs.generate_fix.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: open-pr
          delivery: commit
          comment: true
