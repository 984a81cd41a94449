# Publishing the release v1.2.3 moves the tag v1 to it, once CI has passed on that commit.
name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  move_tag:
    needs: ci
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [[ ! $GITHUB_REF_NAME =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::The tag of a release has to look like v1.2.3, and this one is $GITHUB_REF_NAME."
            exit 1
          fi
          major=${BASH_REMATCH[1]}
          git=repos/$GITHUB_REPOSITORY/git
          if gh api --silent "$git/ref/tags/$major"; then
            gh api --method PATCH "$git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "$git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
