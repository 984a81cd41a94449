name: Codex Exec
description: Run OpenAI's Codex in a jail, with no secret in its reach, to review pull requests, write notes and open verified fixes.
branding:
  icon: terminal
  color: gray-dark

# Defaults are applied in code, so that an input which a mode can't use can be told from one that is left out.
inputs:
  mode:
    description: "What the step does: `exec`, `review`, `release-notes`, `triage`, `publish`, `generate-fix`, `open-pr` or `setup`. Default: `exec`."

  # The task
  prompt:
    description: "The task. `exec` and `generate-fix` take exactly one of `prompt` and `prompt-file`. In `review`, `release-notes` and `triage`, either adds guidance."
  prompt-file:
    description: "A file that holds the task, of up to 1,048,576 characters. Use it for a long prompt: an input is limited to 128 KiB."
  trigger:
    description: "A phrase such as `/codex`. In `exec`, `review` and `generate-fix`, a new comment, review or issue starts Codex only if a line begins with it. What follows is the request."
  context-file:
    description: "Files to give Codex as data beside the prompt."
  context:
    description: "What to fetch from GitHub as data: any of `pull-request`, `issue`, `failed-jobs` and `unreleased`."
  number:
    description: "The pull request or issue to read and comment on. Default: that of the event."
  since:
    description: "The tag or commit where `release-notes` and `context: unreleased` start. Default: the nearest earlier full version of the same package."
  tag-pattern:
    description: "In `release-notes` and `context: unreleased`, a glob for the tags of one package, such as `api-v*`. Default: the run's tag less its version, else all tags."
  exclude-paths:
    description: "Globs to leave out of a fetched diff, besides lock files and generated files. `!glob` brings one back."
  working-directory:
    description: "Where Codex works. Default: the workspace."

  # The model
  openai-api-key:
    description: "The bearer key for the API. Codex never sees it. Default: the step's `CODEX_API_KEY`."
  responses-api-endpoint:
    description: "The full URL of a Responses API, with any query, for Azure or a gateway. Plain `http` is for loopback only. Default: OpenAI's."
  identity-provider-id:
    description: "The identity provider for OpenAI's workload identity federation, in place of a key. The job needs `id-token: write`."
  service-account-id:
    description: "The service account for workload identity federation."
  oidc-audience:
    description: "The audience of the OIDC token for workload identity federation. Default: GitHub's."
  model:
    description: "The model. Default: Codex's."
  effort:
    description: "The reasoning effort, such as `low` or `high`. Default: Codex's, but `high` in `review`."

  # Codex
  codex-version:
    description: "A version, range or dist-tag of the Codex CLI, from 0.133.0 up. Default: the tested release."
  codex-args:
    description: "More flags for `codex exec`, as a JSON array or a shell-quoted string. Nothing in it is expanded."
  codex-home:
    description: "The folder with your `config.toml`, `auth.json` and sessions. Its config is never edited. Default: `$CODEX_HOME`, else `~/.codex`."
  resume:
    description: "Go on with a thread in `codex-home`: its id, or `last`."
  fork:
    description: "Start a new thread from a copy of one in `codex-home`: its id, or `last`."

  # Safety
  sandbox:
    description: "What the agent's commands may do: `read-only`, `workspace-write` or `danger-full-access`. Default: `workspace-write`, but `read-only` in `review`, `release-notes` and `triage`."
  permission-profile:
    description: "In place of `sandbox`: `:read-only`, `:workspace` or a profile from `codex-home`."
  network:
    description: "What the agent's commands and `verify` can reach: `true` for the whole network, or a list such as `example.com`, `*.example.com` and `localhost:5432`. Default: `false`, but `true` with `danger-full-access`. Outside `review`, the default follows `config.toml`."
  safety-strategy:
    description: "`drop-sudo`, `isolate`, `unprivileged-user`, `read-only` or `unsafe`. Default: `drop-sudo`."
  codex-user:
    description: "The account that Codex runs as under `unprivileged-user`."
  pass-env:
    description: "Names of secret-looking variables that Codex and `verify` may see all the same."
  pass-files:
    description: "Files or folders that the jail hides, and that Codex and `verify` may read all the same."
  allow-users:
    description: "Users who may start Codex besides those with write access, or `*` for anyone."
  allow-bots:
    description: "Lets `github-actions[bot]` start Codex. Default: `false`."
  allow-bot-users:
    description: "Other bots that may start Codex."
  github-token:
    description: "The token for the actor check, context, comments and pull requests. Codex never sees it. Default: the job's."
    default: ${{ github.token }}
  timeout-minutes:
    description: "The limit for the whole step. Fractions work. Default: `60`."
  max-tokens:
    description: "The budget of input plus output tokens for the step. No request starts once it is reached. Default: none."

  # The result
  output-file:
    description: "A file that gets the final message, on success only. Its folders are created."
  output-schema:
    description: "A JSON Schema that the final message must match, in `exec`."
  output-schema-file:
    description: "A file that holds that schema."
  comment:
    description: "Keeps one comment on the pull request or issue up to date with the final message. In `review`, posts the review. In `triage`, posts the reply. In `publish`, allows a comment. In `open-pr`, tells the pull request or issue that started the run what came of it. Default: `false`, but `true` for a review and for the reply to a request."
  release:
    description: "In `release-notes` and `publish`, writes the notes into the release of the run's tag, or else into one draft that it keeps up to date. It never publishes a release or makes a tag. Default: `false`."
  handover:
    description: "In `exec`, `release-notes` and `triage`, writes nothing to GitHub, and uploads the result for `mode: publish` in a later job. Default: `false`."
  fail-on:
    description: "In `review`, fails the step while a finding at or above `low`, `medium`, `high` or `critical` is open, or the review is partial. Default: `never`."
  name:
    description: "Tells several uses apart, as in a matrix. It is part of the artifact's name, the fix branch and the marker of a comment or release. Default: `codex`."

  # The fix flow
  verify:
    description: "In `generate-fix`, a shell command that must pass on the change. It runs before the change too."
  verify-timeout-minutes:
    description: "In `generate-fix`, the limit for one run of `verify`. Fractions work. Default: `20`."
  only-if-failing:
    description: "In `generate-fix`, skips the step if `verify` passes before any change. Default: `false`."
  max-attempts:
    description: "In `generate-fix`, how many turns Codex gets to pass `verify` and the policy. Default: `3`."
  protected-paths:
    description: "Globs that a fix may not touch, besides the defaults. `!glob` lifts one. Set it in both jobs."
  allow-secrets-in:
    description: "Globs where a fix may add text that only looks like a secret. A secret of the run never may. Set it in both jobs."
  base:
    description: "The branch that is being fixed. Set it in both jobs. Default: that of the event."
  delivery:
    description: "In `open-pr`, `pull-request`, or `commit` to add the fix to the run's own pull request. Default: `pull-request`."
  branch:
    description: "The branch to push the fix to. Set it in both jobs. Default: a stable name under `codex-fix/`."
  title:
    description: "In `open-pr`, the title of the pull request and its commit. Default: the first line of the final message."
  body:
    description: "In `open-pr`, text to put above Codex's description."
  labels:
    description: "In `open-pr`, labels to add to the pull request. In `triage` and `publish`, names or globs of the labels that Codex may choose from: with none, it applies none."
  reviewers:
    description: "In `open-pr`, logins, and teams as `org/team`, to ask for a review of a new pull request."
  assignees:
    description: "In `open-pr`, logins to assign a new pull request to."
  draft:
    description: "In `open-pr`, opens the pull request as a draft. Default: `false`."
  sign-commits:
    description: "In `open-pr`, has GitHub sign the commit. Default: `false`."

outputs:
  final-message:
    description: "The last message of the agent, set only if Codex succeeded. With a schema, `fromJSON` reads it."
  conclusion:
    description: "`success`, `skipped`, or one word for the cause of failure. Always set."
  thread-id:
    description: "The thread, for `resume` and `fork`."
  codex-version:
    description: "The version that was installed."
  model:
    description: "The model that Codex asked for."
  events-file:
    description: "The path of Codex's events, redacted, as JSON Lines."
  input-tokens:
    description: "The input tokens that this step used, also if it failed."
  cached-input-tokens:
    description: "How many of those were cached."
  output-tokens:
    description: "The output tokens that this step used, also if it failed."
  reasoning-output-tokens:
    description: "How many of those were reasoning."
  comment-url:
    description: "The comment. In `review`, the status comment."
  release-url:
    description: "With `release: true`, the release or draft."
  applied-labels:
    description: "In `triage` and `publish`, a JSON array of the chosen labels that the issue now has."
  findings:
    description: "In `review`, a JSON array of the open findings, each `{ id, path, start_line, line, severity, title, body, suggestion }`."
  unreviewed-files:
    description: "In `review`, a JSON array of the changed files that have not been read yet."
  has-patch:
    description: "In `generate-fix`, `true` if there is a fix for `open-pr`, else `false`."
  changed-files:
    description: "In `generate-fix`, a JSON array of the changed paths."
  patch-file:
    description: "In `generate-fix`, the path of `codex.patch`."
  pull-request-number:
    description: "In `open-pr`, the number of the pull request."
  pull-request-url:
    description: "In `open-pr`, its URL."
  pull-request-operation:
    description: "In `open-pr`, `created`, `updated` or `none`."
  branch:
    description: "In `open-pr`, the branch that has the fix."
  commit-sha:
    description: "In `open-pr`, the commit that has the fix."

runs:
  using: node24
  main: dist/index.js
