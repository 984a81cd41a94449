// The action's messages are written for the author of a workflow. This is the one place that rewords them for a terminal.
import { FLAGS } from './flags.ts'

/** Where a message quotes the model, Codex, a server or the user. That is never reworded. */
const QUOTATIONS = [
  /(?<=^(?:The model refused|Codex failed with exit code \d+|Codex ended without finishing its turn): )[\s\S]*(?=\n)/,
  /(?<=^Codex chose |^`labels` has ).*(?=, (?:which|and this) )/,
  /(?<=^… waiting for )(?!`verify`).*/,
  // A server's answer, as in "(403 from GitHub: …)".
  /(?<=\([^()\n]{1,100} from [^()\n]{1,200}?: ).*(?=\))/,
  /(?<=\b(?:is|has) )"[^\n]*?"(?=[,.])/,
]
const QUOTATION = new RegExp(`(${QUOTATIONS.map(({ source }) => source).join('|')})`)

/** In order: advice that has a counterpart here, advice that has none, and then single terms. */
const REWORDINGS: [RegExp, string][] = [
  [
    /(`openai-api-key` )?is empty, and .* under `with:`.*/g,
    'There is no API key and no Codex login. Set OPENAI_API_KEY, or run `codex login`.',
  ],
  [/`openai-api-key` (?=holds|has a)/g, 'The API key '],
  [/needs `openai-api-key` or `identity-provider-id`/g, 'needs an API key in OPENAI_API_KEY'],
  [/`openai-api-key`/g, 'OPENAI_API_KEY'],
  [/\bRUNNER_TEMP\b/g, 'TMPDIR'],
  [/`github-token`/g, 'GH_TOKEN'],
  [
    /Set `prompt` or `prompt-file`: .*/g,
    'There is no prompt. Give --prompt or --prompt-file, or pipe one in. See --help.',
  ],
  [/The step's inputs have/g, 'The flags have'],
  [/Save the secret again/g, 'Set it again'],
  [/Set their values under `env:`|Set that variable on this step/g, 'Set that in your shell'],
  [/set `(\w+): ''` under this step's `env:`/g, 'unset $1'],
  [
    /Give the job the permission `([\w-]+)(?:: \w+)?`(, or `write` to push)?/g,
    'Set GH_TOKEN to a token that may read $1',
  ],
  [/the job has (?:the permission )?`([\w-]+)(?:: \w+)?`/g, 'GH_TOKEN is set and may read $1'],
  [/Run actions\/checkout first, with git installed/g, 'Run this in one'],
  [/Run actions\/checkout first/g, 'Make a commit first'],
  [/A relative path starts at the workspace, so check out the repository first/g, 'Check the path'],
  [/Trigger on `issues`, or correct/g, 'Correct'],
  [/`comment: true`, or /g, ''],
  [/the `thread-id` output of an earlier step/g, 'the id of an earlier thread'],
  [/the step that made it; in a later job, restore that folder first/g, 'the run that made it'],
  [/Name a file in the runner's temporary folder instead/g, 'Name another file'],
  [/GitHub allows (\S+) for a job's outputs/g, 'at most $1 are printed'],
  [/lines that an earlier step of the job has changed, which can't be committed/g, 'lines that you have not committed'],
  [/An earlier step changed these files too/g, 'These files have uncommitted changes too'],
  [/Changed in the job/g, 'Changed'],
  [/\(see `--add-dir`\)/g, '(see --codex-args "--add-dir FOLDER")'],
  [/The uploaded patch(.*), since all who can read the repository can read it/g, 'The patch$1'],
  [/The patch is not uploaded/g, 'The patch is not saved'],
  [/give the container `options: /g, 'start the container with `'],

  [/,? (?:and|or) use `mode: open-pr` to push|: for those of actions\/checkout, `\.git\/config`/g, ''],
  [
    / Set it in both jobs\.| in both jobs| from this step|, or use a runner with [\w ]+| and 0 merged pull requests|, the longest that a job can run|, and keep sudo for the job's own user/g,
    '',
  ],
  [/(?:one of )?`services:` or /g, 'a local service or '],
  [/ (?:A run started by a fork|The message is in the job summary)[^.]*\./g, ''],

  [/ in an earlier step/g, ' first'],
  [/\b([Rr])un the job again/g, '$1un it again'],
  [/\b([Tt])(?:he|his) (?:whole )?(?:step|job)\b/g, '$1he run'],
  [/\b([Tt])(?:he|his) runner\b/g, '$1his machine'],
  [/\b(th(?:is|at|e)) input\b(?! tokens)/g, '$1 flag'],
  [/(` and `[\w-]+`) inputs\b/g, '$1 flags'],
]

const FLAG = new RegExp(`\`(${FLAGS.join('|')})(?:: ([^\`]+))?\``, 'g')

/** `message` in terms of flags and of this machine. */
export function forTerminal(message: string): string {
  return message
    .split(QUOTATION)
    .map((part, index) => (index % 2 === 1 ? part : reword(part)))
    .join('')
}

function reword(text: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), text).replace(
    FLAG,
    (_, name, value) => (value ? `--${name} ${/^[\w./:-]+$/.test(value) ? value : `'${value}'`}` : `--${name}`),
  )
}
