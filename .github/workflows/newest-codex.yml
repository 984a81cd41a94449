# Runs every check on the newest Codex. When it passes, `npm run bump-codex` is safe to commit.
name: Newest Codex

on:
  schedule:
    - cron: "43 5 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml
    with:
      codex: latest
