# Reviews each pull request from a job that can write nothing, and posts from one that has no key.
name: Codex review

on:
  pull_request:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    # A fork's run gets no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: review
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          handover: true

  publish:
    needs: review
    # The first job also fails when `fail-on` is met, and its findings are still to be posted.
    if: ${{ !cancelled() && needs.review.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: publish
