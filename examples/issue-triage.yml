# Labels each new issue, and points out a duplicate. The job that reads a stranger's text can write nothing.
name: Codex triage

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  triage:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: triage
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          # Anyone can open an issue, so each run has a budget.
          allow-users: "*"
          max-tokens: 200000
          labels: bug, enhancement, documentation, question
          handover: true

  publish:
    needs: triage
    runs-on: ubuntu-latest
    permissions:
      issues: write
    steps:
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: publish
          labels: bug, enhancement, documentation, question
          comment: true
