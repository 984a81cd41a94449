# Keeps a draft release up to date with main, and fills in the release of each new tag. It never publishes one.
name: Codex release notes

on:
  push:
    branches: [main]
    tags: ["v*.*.*"]

permissions: {}

# Two runs at once could each start a draft.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  write_notes:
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
          mode: release-notes
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          handover: true

  publish:
    needs: write_notes
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: publish
          release: true
