# A review to require in a branch rule. It fails while a severe finding is open, or while any of the change is unread.
# To dismiss a finding, a maintainer resolves its thread and runs the job again, which calls no model.
name: Codex review

on:
  pull_request:
    # `edited` is for a change of base, which changes the diff with no push.
    types: [opened, synchronize, reopened, ready_for_review, edited]
  # A merge queue waits for every required check. The step passes there at once.
  merge_group:

permissions: {}

concurrency:
  group: codex-review-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    # A skipped job counts as passed, so skip only drafts, which can't be merged.
    # Forks and Dependabot get no secrets here, and fail. To review those, see fork-review.yml.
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
          fail-on: high
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
