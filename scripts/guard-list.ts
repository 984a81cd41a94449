// Each guard: the test that holds it, its code in dist/, and what that is without the guard.

const FULL = 'under danger-full-access'

const GROUPS = [
  {
    promise: 1,
    file: 'promises',
    test: `${FULL} no secret is within the agent’s reach`,
    guards: {
      'the action’s and the runner’s variables are dropped': [/if \(isReserved\(name\)\)/, 'if (false)'],
      'secret-looking variables are withheld': [/if \(isSecret && !passed/, 'if (false && !passed'],
      'other processes are invisible': [/'--unshare-pid',/, ''],
      'checkout’s credentials are scrubbed': [/\.\.\.\[\.\.\.checkouts\.scrubbed\]/, '...[]'],
      'scripts and the runner’s credentials are covered': [/\.\.\.hidden\.files\.map/, '...[].map'],
      'the command files and the runner’s logs are covered': [/\.\.\.hidden\.folders\.map/, '...[].map'],
      'a login that is not in use is hidden': [/ && name !== 'auth\.json'/, ''],
    },
  },
  {
    promise: 1,
    file: 'promises',
    test: 'the action’s own process shows no secret, even with no jail',
    guards: { 'the process restarts clean': [/process\.execve\?\.\(/, 'void ('] },
  },
  {
    promise: 1,
    file: 'promises',
    test: 'a secret that the agent is handed is redacted from all that leaves the step',
    guards: { 'secrets are redacted': [/rest\.replaceAll\(spelling, MASK\)/, 'rest'] },
  },
  {
    promise: 1,
    file: 'planted',
    test: 'a link in the workspace uncovers nothing that the jail hides',
    guards: { 'links resolve inside the jail': [/if \(entry\.isSymbolicLink\(\)\)/, 'if (false)'] },
  },
  {
    promise: 1,
    file: 'fix-hostile',
    test: 'verify runs with no secret and no network',
    guards: { 'verify is offline': [/\['--unshare-net'\]/, '[]'] },
  },
  {
    promise: 2,
    file: 'privilege',
    test: 'the agent can’t get root under danger-full-access, though the job keeps sudo',
    guards: { 'Codex runs in the jail': [/ && terms\.strategy !== 'unsafe'/, ' && false'] },
  },
  {
    promise: 2,
    file: 'promises',
    test: 'the agent can’t connect to a service’s socket, wherever it is',
    guards: { 'sockets are covered': [/\.\.\.endpoints\(\)/, '...[]'] },
  },
  {
    promise: 2,
    file: 'privilege',
    test: 'drop-sudo takes sudo that is granted through a group, until the job ends',
    guards: { 'sudo is dropped': [/terms\.strategy === 'drop-sudo'/, 'false'] },
  },
  {
    promise: 2,
    file: 'privilege',
    test: 'drop-sudo fails closed when another rule still grants sudo',
    guards: { 'the drop is proved': [/\(await sudo\('true'\)\)\.exitCode === 0/, 'false'] },
  },
  {
    promise: 3,
    file: 'promises',
    test: `${FULL} the agent changes nothing that a later step would run or obey`,
    guards: {
      'git’s config and hooks are read-only': [/\.\.\.checkouts\.obeyed/, '...[]'],
      'files planted in .git are removed': [/of this\.#absent\)/, 'of [])'],
      'folders on PATH are read-only': [/\.\.\.programs\.map/, '...[].map'],
      'their parents can’t be moved aside': [/parents\.slice\(0, nearest\)/, '[]'],
      'writes to the home folder are thrown away': [/\[\{ kind: 'disposable', path: home \}\]/, '[]'],
      'RUNNER_TEMP is read-only': [
        /\[job\.temp, job\.toolCache\]\.map\(frozen\)/,
        "[{ kind: 'writable', path: job.temp }]",
      ],
    },
  },
  {
    promise: 3,
    file: 'exec',
    test: 'the runner obeys nothing that the agent says, runs or prints',
    guards: {
      'commands in mid-line are defused': [/\.replaceAll\('##\[', '## \['\)/, ''],
      'commands at a line’s start are defused': [/'\$1\$2: :'/, "'$$&'"],
    },
  },
  {
    promise: 3,
    file: 'exec',
    test: 'output-file follows no link that the agent or the checkout planted',
    guards: { 'output-file’s folder is checked': [/\(folder\) !== folder\)/, '(folder) === null)'] },
  },
  {
    promise: 3,
    file: 'planted',
    test: 'the action runs no program from the workspace, though it is first on PATH',
    guards: { 'the workspace is taken off PATH': [/\(workspace\) !== workspace &&/, '(workspace) === null &&'] },
  },
  {
    promise: 4,
    file: 'promises',
    test: 'with safety-strategy: isolate SIGKILL ends the whole process tree',
    guards: { 'the jail dies with the step': [/'--die-with-parent',/, ''] },
  },
  {
    promise: 4,
    file: 'promises',
    test: 'with safety-strategy: unsafe SIGINT ends the whole process tree',
    guards: { 'strays are found without a jail': [/sweep: !this\.#jail/, 'sweep: false'] },
  },
  {
    promise: 4,
    file: 'gateway',
    test: 'the gateway takes only this step’s token, and only while the step runs',
    guards: { 'the gateway checks its token': [/return a\.length === b\.length && /, 'return true || '] },
  },
  {
    promise: 5,
    file: 'exec',
    test: 'fails the step, though Codex exits with 0',
    guards: {
      'a blank answer fails': [/if \(!turn\.message\?\.trim\(\)\)/, 'if (false)'],
      'the schema is checked': [/if \(mismatch\)/, 'if (false)'],
    },
  },
  {
    promise: 5,
    file: 'privilege',
    test: 'root with another user’s workspace fails before any model call, with the remedy',
    guards: {
      'the sandbox is probed': [
        /const probe = .*\(this\.confinement,/,
        'const probe = (async () => {})(this.confinement,',
      ],
    },
  },
  {
    promise: 6,
    file: 'fix-hostile',
    test: 'open-pr refuses a protected path that generate-fix never checked',
    guards: {
      'open-pr checks the policy again': [/await checkPolicy\(remote\.git,/, 'await ((..._) => [])(remote.git,'],
    },
  },
  {
    promise: 6,
    file: 'fix-hostile',
    test: 'the artifact can’t bring in a commit from outside the target’s history',
    guards: {
      'the commit must be in the target’s history': [
        /await requireInHistory\(github, remote, target, manifest\.commit, tip\)/,
        'await remote.fetchCommit(manifest.commit)',
      ],
    },
  },
  {
    promise: 6,
    file: 'fix-hostile',
    test: 'open-pr refuses an artifact with',
    guards: { 'the patch must give the recorded tree': [/if \(tree !== manifest\.tree\)/, 'if (false)'] },
  },
]

export const GUARDS = GROUPS.flatMap(({ guards, ...group }) =>
  Object.entries(guards).map(([guard, [code, without]]) => ({ ...group, guard, code, without })),
)
