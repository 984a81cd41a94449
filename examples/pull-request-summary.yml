# Keeps one comment on each pull request up to date with a summary. The job that runs Codex can write nothing.
name: Codex summary

on:
  pull_request:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  summarise:
    # A fork's run gets no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/codex-exec-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          sandbox: read-only
          context: pull-request
          prompt: Tell a reviewer in a few lines what this pull request changes, and where to start reading.
          handover: true

  publish:
    needs: summarise
    # After a failure, it marks the earlier comment as out of date.
    if: ${{ !cancelled() && needs.summarise.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: publish
          comment: true
