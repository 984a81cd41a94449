# When an update by Dependabot breaks the workflow named CI, even at the install, adds a fix to its pull request.
name: Codex dependency fix

# A run that Dependabot starts has no secrets and can't write. The run that follows it has both.
on: # zizmor: ignore[dangerous-triggers] forks are skipped, and the update's code runs only in the jail
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: ["dependabot/**"]

permissions: {}

concurrency: codex-dependency-fix-${{ github.event.workflow_run.head_branch }}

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
    steps:
      - id: registry
        run: echo "host=$(npm config get registry | cut -d/ -f3)" >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          persist-credentials: false
      # There is no install step: the install may be what is broken, so it is part of `verify`.
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: generate-fix
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          allow-bot-users: dependabot
          context: failed-jobs
          prompt: This dependency update broke CI. Keep the update, and make the project work with it.
          verify: npm ci && npm test
          only-if-failing: true
          network: ${{ steps.registry.outputs.host }}

  open_pr:
    needs: generate_fix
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
