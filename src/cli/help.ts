import type { InputName } from '../inputs/names.ts'
import type { Definition } from './definitions.ts'
import { FLAGS, WITHOUT_EFFECT } from './flags.ts'
import { forTerminal } from './wording.ts'

export const HELP = `Usage: codex-exec-action [MODE] [--FLAG VALUE]...

Runs Codex on the current repository, and prints the answer. It posts nothing.

Examples:
  codex-exec-action --prompt 'Explain the build.' --sandbox read-only
  codex-exec-action < task.md
  git diff | codex-exec-action --prompt 'Name this change.' --context-file -
  codex-exec-action review --base main --fail-on high
  codex-exec-action generate-fix --prompt 'Fix the tests.' --verify 'npm test'
  codex-exec-action release-notes --since v1.2.0
  codex-exec-action triage --number 123 --labels 'bug, question'

Modes:
  exec           Runs a prompt. This is the default.
  review         Reviews this branch, or with --number a pull request.
  generate-fix   Edits your files until the --verify command passes.
  release-notes  Writes up what is new since the last version's tag.
  triage         Suggests labels for an issue, and looks for a duplicate.

  --model NAME, --effort LEVEL   Which model, and how hard it thinks.
  --network HOST                 Lets Codex's commands reach a host.
  --json                         Prints a review or a triage as JSON.
  --help-all, --version          Lists every flag, or prints the version.

The key is CODEX_API_KEY or OPENAI_API_KEY, or else your Codex login is used.
To read from GitHub, set GH_TOKEN or GITHUB_TOKEN.`

/** Where a flag does not mean quite what action.yml says of its input. */
const DESCRIPTIONS: Partial<Record<InputName, string>> = {
  mode: '`exec`, `review`, `generate-fix`, `release-notes` or `triage`. It can be the first word instead. Default: `exec`.',
  prompt:
    'The task, or in `review`, `release-notes` and `triage`, guidance. `-` reads standard input, as `exec` and `generate-fix` do with no prompt.',
  'prompt-file': 'A file that holds the prompt, of up to 1,048,576 characters.',
  'context-file': 'Files to give Codex as data beside the prompt. `-` is standard input.',
  context: 'What to fetch from GitHub as data: any of `pull-request`, `issue` and `unreleased`.',
  number: 'The pull request or issue to read.',
  'tag-pattern': 'A glob for the tags of one package, such as `api-v*`. Default: all tags.',
  'working-directory': 'Where Codex works. Default: the current folder.',
  'openai-api-key': 'Other users can see a flag, so set CODEX_API_KEY or OPENAI_API_KEY instead.',
  'github-token': 'Other users can see a flag, so set GH_TOKEN or GITHUB_TOKEN instead.',
  'safety-strategy':
    '`isolate`, `unprivileged-user`, `read-only` or `unsafe`. Default: `isolate` on Linux, and `unsafe` elsewhere.',
  'fail-on':
    'In `review`, exits with 1 for a finding at or above `low`, `medium`, `high` or `critical`, and with 3 if the review is partial. Default: `never`.',
  base: 'In `review`, the branch or commit to compare with. Default: origin’s default branch, else main or master.',
  labels: 'In `triage`, names or globs of the labels that Codex may choose from.',
}

export function helpForAll(inputs: Record<string, Definition>): string {
  const entries = FLAGS.map((name) => {
    const description = DESCRIPTIONS[name] ?? forTerminal(inputs[name]?.description ?? '')
    return `  --${name}\n${wrap(description, '      ')}`
  })
  const others = `Taken, with no effect here: ${WITHOUT_EFFECT.map((name) => `--${name}`).join(', ')}.`
  return [HELP, 'Flags. Repeat one to make a list.', entries.join('\n'), wrap(others, '')].join('\n\n')
}

function wrap(text: string, indent: string): string {
  return text.replace(/(.{1,73})(\s+|$)/g, `${indent}$1\n`).trimEnd()
}
