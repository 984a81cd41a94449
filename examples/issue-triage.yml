# Labels each new issue. The job that reads a stranger's text can write nothing, and the schema limits the choice.
name: Codex triage

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  classify:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
    outputs:
      reply: ${{ steps.codex.outputs.final-message }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: codex
        uses: OWNER/codex-exec-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          # Anyone can open an issue, so each run has a budget.
          allow-users: "*"
          max-tokens: 200000
          sandbox: read-only
          context: issue
          prompt: Check this issue against the code, and choose the label that fits it best.
          output-schema: |
            {
              "type": "object",
              "properties": { "label": { "type": "string", "enum": ["bug", "enhancement", "documentation", "question"] } },
              "required": ["label"],
              "additionalProperties": false
            }

  label:
    needs: classify
    runs-on: ubuntu-latest
    permissions:
      issues: write
    steps:
      - env:
          TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
          LABEL: ${{ fromJSON(needs.classify.outputs.reply).label }}
        run: |
          curl --fail-with-body --silent --show-error --oauth2-bearer "$TOKEN" --json "{\"labels\": [\"$LABEL\"]}" \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues/$ISSUE/labels"
