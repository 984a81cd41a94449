// The guards behind the promises in docs/security.md, by the end-to-end test that holds them.
// A guard is [its file in src/, its code, what replaces that code].

const FULL_ACCESS = 'under danger-full-access'

const GROUPS = [
  {
    promise: 1,
    test: ['promises', `${FULL_ACCESS} no secret is within the agent’s reach`],
    guards: {
      'the action’s and the runner’s variables are dropped': [
        'secrets/environment.ts',
        'if (isReserved(name))',
        'if (false)',
      ],
      'secret-looking variables are withheld': [
        'secrets/environment.ts',
        'if (isSecret && !passed',
        'if (false && !passed',
      ],
      'other processes are invisible': ['isolation/jail.ts', "'--unshare-pid',", ''],
      'checkout’s credentials are removed': ['isolation/layout.ts', '[...repositories.sanitisedConfigs]', '[]'],
      'scripts and the runner’s credentials are masked': ['isolation/layout.ts', 'masked.files.map', '[].map'],
      'the command files and the runner’s logs are masked': ['isolation/layout.ts', 'masked.folders.map', '[].map'],
      'a login that is not in use is hidden': ['isolation/codex-home.ts', " && name !== 'auth.json'", ''],
    },
  },
  {
    promise: 1,
    test: ['promises', 'the action’s own process shows no secret, even with no jail'],
    guards: { 'the process restarts clean': ['index.ts', 'if (!isHelper)', 'if (false)'] },
  },
  {
    promise: 1,
    test: ['promises', 'a secret that the agent is handed is redacted from all that leaves the step'],
    guards: { 'secrets are redacted': ['secrets/redactor.ts', 'rest.replaceAll(spelling, MASK)', 'rest'] },
  },
  {
    promise: 1,
    test: ['planted', 'a link in the workspace uncovers nothing that the jail hides'],
    guards: {
      'links resolve inside the jail': ['isolation/codex-home.ts', 'if (entry.isSymbolicLink())', 'if (false)'],
    },
  },
  {
    promise: 1,
    test: ['fix-hostile', 'verify runs with no secret and no network'],
    guards: { 'verify is offline': ['isolation/jail.ts', "['--unshare-net']", '[]'] },
  },
  {
    promise: 2,
    test: ['privilege', `the agent can’t get root ${FULL_ACCESS}, though the job keeps sudo`],
    guards: { 'Codex runs in the jail': ['isolation/policy.ts', "hasJail ? 'jail' :", "hasJail ? 'none' :"] },
  },
  {
    promise: 2,
    test: ['promises', 'the agent can’t connect to a service’s socket, wherever it is'],
    guards: { 'sockets are masked': ['isolation/masked-paths.ts', '...socketsAndPipes()', '...[]'] },
  },
  {
    promise: 2,
    test: ['privilege', 'drop-sudo takes sudo that is granted through a group, until the job ends'],
    guards: { 'sudo is dropped': ['isolation/isolation.ts', 'if (policy.dropsSudo)', 'if (false)'] },
  },
  {
    promise: 2,
    test: ['privilege', 'drop-sudo fails closed when another rule still grants sudo'],
    guards: { 'the drop is proved': ['isolation/sudo.ts', "(await sudo('true')).exitCode === 0", 'false'] },
  },
  {
    promise: 3,
    test: ['promises', `${FULL_ACCESS} the agent changes nothing that a later step would run or obey`],
    guards: {
      'git’s config and hooks are read-only': ['isolation/layout.ts', '...repositories.protectedGitPaths', '...[]'],
      'files planted in .git are removed': ['isolation/isolation.ts', 'of this.#absentGitFiles)', 'of [])'],
      'folders on PATH are read-only': ['isolation/layout.ts', '...programs.map', '...[].map'],
      'their parents can’t be moved aside': ['isolation/mounts.ts', 'parents.slice(0, nearest)', '[]'],
      'writes to the home folder are thrown away': ['isolation/layout.ts', "kind: 'overlay'", "kind: 'writable'"],
      'RUNNER_TEMP is read-only': [
        'isolation/layout.ts',
        '[runner.temp, runner.toolCache].map(readOnly)',
        "[{ kind: 'writable', path: runner.temp }]",
      ],
    },
  },
  {
    promise: 3,
    test: ['exec', 'the runner obeys nothing that the agent says, runs or prints'],
    guards: {
      'commands in mid-line are broken up': ['actions/log.ts', ".replaceAll('##[', '## [')", ''],
      'commands at a line’s start are broken up': ['actions/log.ts', "'$1$2: :'", "'$&'"],
    },
  },
  {
    promise: 3,
    test: ['exec', 'output-file follows no link that the agent or the checkout planted'],
    guards: { 'output-file’s folder is checked': ['actions/output-file.ts', 'realPath(folder) !== folder', 'false'] },
  },
  {
    promise: 3,
    test: ['planted', 'the action runs no program from the workspace, though it is first on PATH'],
    guards: { 'the workspace is taken off PATH': ['process/programs.ts', 'dirname(workspace) !== workspace', 'false'] },
  },
  {
    promise: 4,
    test: ['promises', 'with safety-strategy: isolate SIGKILL ends the whole process tree'],
    guards: { 'the jail dies with the step': ['isolation/jail.ts', "'--die-with-parent',", ''] },
  },
  {
    promise: 4,
    test: ['promises', 'with safety-strategy: unsafe SIGINT ends the whole process tree'],
    guards: {
      'orphans are killed without a jail': ['isolation/isolation.ts', 'killOrphans: !this.#jail', 'killOrphans: false'],
    },
  },
  {
    promise: 4,
    test: ['gateway', 'the gateway takes only this step’s token, and only while the step runs'],
    guards: {
      'the gateway checks its token': ['gateway/gateway.ts', 'return a.length === b.length &&', 'return true ||'],
    },
  },
  {
    promise: 5,
    test: ['exec', 'fails the step, though Codex exits with 0'],
    guards: {
      'a blank answer fails': ['codex/verdict.ts', '!text?.trim()', 'text === undefined'],
      'the schema is checked': ['codex/verdict.ts', 'if (mismatch)', 'if (false)'],
    },
  },
  {
    promise: 5,
    test: ['answer', 'there is no answer in'],
    guards: {
      'a note is no answer': ['codex/answer.ts', "phase === 'commentary'", 'false'],
      'a message before a tool call is no answer': [
        'codex/answer.ts',
        'isToolCall(item) || isToolOutput(item)',
        'false',
      ],
      'the stream or the session decides the answer': ['agent/observer.ts', 'observed ?? answer', 'answer'],
    },
  },
  {
    promise: 5,
    test: ['answer', 'over HTTP the summary of a compaction is no answer'],
    guards: { 'a compaction is no answer': ['agent/observer.ts', "(kind ?? 'turn') === 'turn'", 'true'] },
  },
  {
    promise: 5,
    test: ['answer', 'a refusal after an answer fails the step'],
    guards: { 'a refusal replaces the answer': ['codex/answer.ts', ': { refusal }', ': answer'] },
  },
  {
    promise: 5,
    test: ['privilege', 'root with another user’s workspace fails before any model call, with the remedy'],
    guards: { 'the sandbox is probed': ['isolation/probe.ts', 'if (!platform.hasReliableSandbox)', 'if (true)'] },
  },
  {
    promise: 6,
    test: ['fix-hostile', 'open-pr refuses a protected path that generate-fix never checked'],
    guards: { 'open-pr checks the policy again': ['modes/open-pr.ts', 'violations.length > 0', 'false'] },
  },
  {
    promise: 6,
    test: ['fix-hostile', 'the artifact can’t bring in a commit from outside the target’s history'],
    guards: { 'the commit must be in the target’s history': ['fix/apply.ts', 'await isInHistory(commit)', 'true'] },
  },
  {
    promise: 6,
    test: ['fix-hostile', 'open-pr refuses an artifact with'],
    guards: { 'the patch must give the recorded tree': ['fix/apply.ts', 'tree !== manifest.tree', 'false'] },
  },
]

export const GUARDS = GROUPS.flatMap(({ promise, test: [testFile, title], guards }) =>
  Object.entries(guards).map(([name, [file, code, replacement]]) => ({
    promise,
    name,
    test: { file: testFile, title },
    mutation: { file, code, replacement },
  })),
)
