# Each week, brings CHANGELOG.md up to date in one pull request. With nothing new, the model is not called.
name: Codex changelog

on:
  schedule:
    - cron: "17 6 * * 1"
  workflow_dispatch:

permissions: {}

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
          mode: generate-fix
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          context: unreleased
          prompt: |
            Bring the "Unreleased" section of CHANGELOG.md up to date, in the style of that file.
            List only what a user would notice, with pull request numbers. Change no other file.

  open_pr:
    needs: write_notes
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: open-pr
          title: Update the changelog
