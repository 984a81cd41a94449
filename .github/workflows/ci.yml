name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      codex:
        description: A version or dist-tag to make the default Codex before the checks.
        type: string

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - name: Allow user namespaces, and let the tests' other accounts read the checkout
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          chmod o+x "$HOME"
      - if: inputs.codex
        env:
          CODEX: ${{ inputs.codex }}
        run: |
          npm run bump-codex -- "$CODEX"
          npm run reference
      - run: sudo env "PATH=$PATH" .ci/run

  smoke:
    name: smoke (${{ matrix.name }})
    if: ${{ !inputs.codex }}
    runs-on: ${{ matrix.runner }}
    container:
      image: ${{ matrix.image }} # zizmor: ignore[unpinned-images] the newest image is what users get
      options: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Linux x64, runner: ubuntu-24.04 }
          - { name: Linux arm64, runner: ubuntu-24.04-arm }
          - { name: macOS, runner: macos-latest }
          - { name: Windows, runner: windows-latest, strategy: unsafe, sandbox: danger-full-access }
          # From inside a container, the limit that Ubuntu 24.04 puts on user namespaces can't be lifted.
          - { name: container as root, runner: ubuntu-22.04, image: "node:24" }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - id: model
        run: node scripts/smoke-model.ts >> "$GITHUB_OUTPUT"
      - id: codex
        uses: ./
        with:
          openai-api-key: sk-made-up-for-the-scripted-model
          responses-api-endpoint: ${{ steps.model.outputs.endpoint }}
          safety-strategy: ${{ matrix.strategy }}
          sandbox: ${{ matrix.sandbox }}
          allow-users: "*"
          prompt: Which git is installed?
      - name: The answer has what the agent's command printed
        env:
          ANSWER: ${{ steps.codex.outputs.final-message }}
        run: grep 'git version [0-9]' <<< "$ANSWER"
      - if: ${{ !matrix.strategy && !matrix.image }}
        name: Sudo is gone
        run: if sudo -n true; then exit 1; fi
