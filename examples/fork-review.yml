# Reviews every pull request, also from a fork.
# `pull_request_target` has the secrets, so add no step that checks out or runs the pull request's code.
# The action fetches that code itself, outside the workspace, and only the jailed agent uses it.
name: Codex review

on: # zizmor: ignore[dangerous-triggers] nothing is checked out, and the fork's code is read only in the jail
  pull_request_target:
    types: [opened, synchronize, reopened, ready_for_review]

permissions: {}

concurrency:
  group: codex-review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    if: ${{ !github.event.pull_request.draft }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
      pull-requests: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: review
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          # Anyone who opens a pull request spends your credit. This limits each run; limit the key's project too.
          allow-users: "*"
          max-tokens: 3000000
