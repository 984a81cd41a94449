# Reviews each pull request, with inline comments and suggestions.
name: Codex review

on:
  pull_request:
    types: [opened, synchronize, reopened]

permissions: {}

concurrency:
  group: codex-review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    # Forks and Dependabot get no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.sender.type != 'Bot'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/codex-exec-action@v1
        with:
          mode: review
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
