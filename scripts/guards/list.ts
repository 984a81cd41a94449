// The guards behind the promises in docs/security.md, by the end-to-end test that holds them.
// A guard is [its file in src/, its code, what replaces that code].

const FULL_ACCESS = 'under danger-full-access'

const GROUPS = [
  {
    promise: 1,
    test: ['credentials', 'a ChatGPT login works'],
    guards: { 'commands are denied the login': ['isolation/profile.ts', "access('deny', paths.denied)", '[]'] },
  },
  {
    promise: 1,
    test: ['jail-writes', 'commands can’t write to a codex-home in the home folder'],
    guards: {
      'Codex’s home is read-only for commands': [
        'isolation/profile.ts',
        "[files.codexHome, 'read']",
        "[files.codexHome, 'write']",
      ],
    },
  },
  {
    promise: 1,
    test: ['jail-credentials', 'stays hidden when its folder has moved'],
    guards: { 'a mask follows its file': ['isolation/jail.ts', '.map(whereItIsNow)', ''] },
  },
  {
    promise: 1,
    test: ['jail-credentials', 'under workspace-write the agent finds no credential that earlier steps left'],
    guards: {
      'files with a credential are masked': ['isolation/layout.ts', 'credentials.files.map', '[].map'],
      'folders of credentials are masked': ['isolation/layout.ts', '...credentials.folders,', ''],
      'untracked files are searched': ['isolation/credentials/credentials.ts', 'of untracked ?? []', 'of []'],
      'files that variables name are searched': [
        'isolation/credentials/credentials.ts',
        '  searchNamedPaths(search, checkouts)',
        '',
      ],
      'other jobs’ checkouts are hidden': [
        'isolation/credentials/credentials.ts',
        'of otherRepositories(runner)',
        'of []',
      ],
      'a checkout beside this one is hidden': [
        'isolation/credentials/search.ts',
        'const isCheckout = hidesCheckouts',
        'const isCheckout = false',
      ],
      'a random value is withheld under any name': ['secrets/environment.ts', ' || isBareToken(value.trim())', ''],
      'commands can’t see the sessions': [
        'isolation/codex-home.ts',
        "...unseen('sessions', this.#newSessions ?? this.#sessions),",
        '',
      ],
    },
  },
  {
    promise: 1,
    test: ['jail-credentials', 'under danger-full-access the agent finds no credential that earlier steps left'],
    guards: {
      'full access starts with no earlier session': [
        'isolation/codex-home.ts',
        'this.#newSessions ?? this.#sessions',
        'this.#sessions',
      ],
    },
  },
  {
    promise: 1,
    test: ['jail-credentials', 'what a step beside this one writes to RUNNER_TEMP is not visible'],
    guards: {
      'RUNNER_TEMP shows only what was there': ['isolation/runner-files.ts', "kind: 'fixed'", "kind: 'read-only'"],
    },
  },
  {
    promise: 1,
    test: ['jail-credentials', 'no program that a command has written runs beside Codex'],
    guards: {
      'Codex’s PATH has no writable folder': [
        'isolation/programs.ts',
        'codex: [forCodex,',
        'codex: [process.env.PATH, forCodex,',
      ],
      'Codex’s own git status is confined': ['isolation/programs.ts', '*" status "*', '*" never "*'],
    },
  },
  {
    promise: 1,
    test: ['promises', 'under workspace-write no secret is within the agent’s reach'],
    guards: {
      'commands lose the gateway’s token': ['isolation/jailed.ts', 'configFlags(WITHHOLD_TOKEN, ', 'configFlags('],
    },
  },
  {
    promise: 1,
    test: ['jail-network', 'by default nothing is reached, by any route'],
    guards: {
      'the proxy allows only what is listed': [
        'isolation/network/proxy.ts',
        'trusted || isAllowed(allowlist, destination)',
        'true',
      ],
    },
  },
  {
    promise: 1,
    test: ['jail-network', 'an MCP server and a hook reach the network, and commands can’t borrow their access'],
    guards: {
      'commands lose Codex’s proxy login': ['isolation/jailed.ts', 'Object.keys(this.#codexVariables)', "['PATH']"],
      'the proxy checks that login': ['secrets/compare.ts', 'return a.length === b.length &&', 'return true ||'],
    },
  },
  {
    promise: 1,
    test: ['jail-network', 'a listed name that resolves to this machine is not followed there'],
    guards: {
      'names can’t lead to internal addresses': ['isolation/network/connect.ts', '!isInternalAddress(address)', 'true'],
    },
  },
  {
    promise: 2,
    test: ['promises', 'the agent can’t connect to a service’s socket, wherever it is'],
    guards: { 'a socket in the workspace is masked': ['isolation/mounts.ts', "outer !== 'writable' && ", ''] },
  },
  {
    promise: 2,
    test: ['jail-writes', 'a socket that appears in /tmp or the home folder during the step is out of reach'],
    guards: {
      '/tmp is an overlay': ['isolation/layout.ts', "kind: 'overlay', path: '/tmp'", "kind: 'writable', path: '/tmp'"],
    },
  },
  {
    promise: 3,
    test: ['jail-writes', 'files that the agent writes to /tmp reach later steps, but it can’t change a program there'],
    guards: {
      'programs in /tmp are not replaced': ['isolation/overlays.ts', '!isProgram(target, existing.mode)', 'true'],
      'nothing is added to a folder on PATH': [
        'isolation/overlays.ts',
        'programFolders.some((folder) => isInside(target, folder))',
        'false',
      ],
    },
  },
  {
    promise: 3,
    test: ['jail-writes', 'the agent can’t change a local action that has a post script'],
    guards: {
      'local actions with a post script are read-only': [
        'isolation/local-actions.ts',
        'if (!script) continue',
        'continue',
      ],
      'their parents can’t be moved aside': ['isolation/mounts.ts', 'parents.slice(0, nearest)', '[]'],
    },
  },
  {
    promise: 3,
    test: ['jail-writes', 'the agent can’t change the config of a submodule'],
    guards: { 'submodules’ configs are read-only': ['isolation/repositories.ts', ' && !isSubmodule', ''] },
  },
  {
    promise: 3,
    test: ['jail-writes', 'the agent can’t change a program on PATH in an added folder'],
    guards: { 'folders on PATH are read-only': ['isolation/layout.ts', '...programs.map', '...[].map'] },
  },
  {
    promise: 5,
    test: ['jail-writes', 'a code-mode host that can’t start fails the step before the model is paid'],
    guards: { 'the code-mode host is probed': ['isolation/probe.ts', "findings.includes('no-code-mode')", 'false'] },
  },
  {
    promise: 5,
    test: ['jail-writes', 'the agent’s edits in /tmp do not help verify'],
    guards: {
      'verify does not see the agent’s writes': [
        'isolation/jailed.ts',
        'platform.shell(script)), layer }',
        'platform.shell(script)), layer: this.#agentLayer }',
      ],
    },
  },
  {
    promise: 5,
    test: ['jail-network', 'is an error that names it, and one that it allows works'],
    guards: { 'a forbidden sandbox is an error': ['isolation/managed-config.ts', 'if (!file) return', 'return'] },
  },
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
      'other processes are invisible': ['isolation/jail.ts', "sharesPids ? [] : ['--unshare-pid']", '[]'],
      'checkout’s credentials are removed': ['isolation/layout.ts', '[...repositories.sanitisedConfigs]', '[]'],
      'the runner’s credentials are masked': ['isolation/layout.ts', 'ofRunner.files.map', '[].map'],
      'the command files and the runner’s logs are masked': ['isolation/layout.ts', ', ...ofRunner.folders]', ']'],
      'earlier steps’ scripts are hidden': ['isolation/runner-files.ts', "? 'hidden' : 'shown'", "? 'shown' : 'shown'"],
      'a login that is not in use is hidden': ['isolation/codex-home.ts', " && name !== 'auth.json'", ''],
    },
  },
  {
    promise: 1,
    test: ['promises', 'the action’s own process shows no secret, even with no jail'],
    guards: { 'the process restarts clean': ['main.ts', 'if (!restoreEnvironment() &&', 'if (false &&'] },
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
      'links resolve inside the jail': ['isolation/mounts.ts', 'return entry.isSymbolicLink()', 'return false'],
    },
  },
  {
    promise: 1,
    test: ['flows/fix-hostile', 'verify runs with no secret and no network'],
    guards: {
      'the jail has a network of its own': [
        'isolation/jailed.ts',
        "policy.network === 'all' ? undefined : new JailNetwork",
        "policy.network ? ((policy.network = 'all'), undefined) : new JailNetwork",
      ],
    },
  },
  {
    promise: 2,
    test: ['privilege', `the agent can’t get root ${FULL_ACCESS}, though the job keeps sudo`],
    guards: { 'Codex runs in the jail': ['isolation/policy.ts', "hasJail ? 'jail' :", "hasJail ? 'none' :"] },
  },
  {
    promise: 2,
    test: ['promises', 'the agent can’t connect to a service’s socket, wherever it is'],
    guards: { 'sockets are masked': ['isolation/layout.ts', '...findSockets(), ', ''] },
  },
  {
    promise: 2,
    test: ['privilege', 'drop-sudo takes sudo that is granted through a group, until the job ends'],
    guards: { 'sudo is dropped': ['isolation/isolate.ts', 'policy.dropsSudo ?', 'false ?'] },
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
      'files planted in .git are removed': ['isolation/survey.ts', 'of absentGitFiles)', 'of [])'],
      'writes to the home folder are thrown away': [
        'isolation/throwaway.ts',
        "return [{ kind: 'overlay', path: home }]",
        "return [{ kind: 'writable', path: home }]",
      ],
      'RUNNER_TEMP is read-only': ['isolation/runner-files.ts', "kind: 'fixed'", "kind: 'writable'"],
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
      'orphans are killed without a jail': ['isolation/unjailed.ts', 'killOrphans: true', 'killOrphans: false'],
    },
  },
  {
    promise: 4,
    test: ['gateway', 'the gateway takes only this step’s token, and only while the step runs'],
    guards: {
      'the gateway checks its token': [
        'gateway/gateway.ts',
        'if (!hasToken(request)) return refuse',
        'if (false) return refuse',
      ],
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
    test: ['machines', 'blocked user namespaces fail unsafe before any model call'],
    guards: { 'the sandbox is probed': ['isolation/probe.ts', 'if (!platform.hasReliableSandbox)', 'if (true)'] },
  },
  {
    promise: 5,
    test: ['flows/review', 'the life of a pull request'],
    guards: {
      'only a maintainer dismisses a finding': [
        'review/history.ts',
        ' && maintainers.has(thread.resolvedBy?.login)',
        '',
      ],
      'only a change to its file fixes a finding': [
        'review/ledger.ts',
        'read.has(path) && files.get(path)?.blob !== blob',
        'true',
      ],
      'an old run does not undo a newer review': ['review/history.ts', 'checkpoint.commit === head ||', ''],
    },
  },
  {
    promise: 5,
    test: ['flows/review', 'a stranger’s copy of the status'],
    guards: { 'only the action’s own posts are believed': ['github/marker.ts', 'user?.login === login', 'true'] },
  },
  {
    promise: 5,
    test: ['flows/review-passes', 'a file that no run has room for'],
    guards: { 'a partial review fails fail-on': ['modes/review.ts', 'if (files.unreviewed.length > 0)', 'if (false)'] },
  },
  {
    promise: 5,
    test: ['flows/review-code', 'neither hide code nor steer Codex'],
    guards: {
      'a NUL byte hides no code': ['review/file-kinds.ts', 'SOURCE_CODE.test(path)', 'false'],
      'a link does not move the reviewer': ['review/work-tree.ts', 'isInside(copy, inCopy) && ', ''],
      'a fork’s attributes are ignored': [
        'review/work-tree.ts',
        "'info/attributes'), ATTRIBUTES",
        "'info/attributes'), ''",
      ],
    },
  },
  {
    promise: 5,
    test: ['flows/review-instructions', 'a prompt file is not taken from a newer push'],
    guards: {
      'a newer push does not steer a review': [
        'review/instructions.ts',
        'changes(change.commit, head)',
        'changes(head, head)',
      ],
    },
  },
  {
    promise: 1,
    test: ['flows/review-instructions', 'the issues that it closes'],
    guards: {
      'another repository’s issue is not read': [
        'context/closing-issues.ts',
        'repository.nameWithOwner.toLowerCase() ===',
        'true ||',
      ],
    },
  },
  {
    promise: 6,
    test: ['flows/fix-hostile', 'open-pr refuses a protected path that generate-fix never checked'],
    guards: { 'open-pr checks the policy again': ['modes/open-pr.ts', 'reasons.length > 0', 'false'] },
  },
  {
    promise: 6,
    test: ['flows/fix-hostile', 'the artifact can’t bring in a commit from outside the target’s history'],
    guards: { 'the commit must be in the target’s history': ['fix/apply.ts', 'await isInHistory(commit)', 'true'] },
  },
  {
    promise: 6,
    test: ['flows/fix-hostile', 'open-pr refuses an artifact with'],
    guards: { 'the patch must give the recorded tree': ['fix/apply.ts', 'tree !== manifest.tree', 'false'] },
  },
  {
    promise: 6,
    test: ['flows/fix-hostile', 'would inflate past the limit'],
    guards: {
      'an artifact’s size is checked before it is inflated': ['handover/zip.ts', 'uncompressedSize <= limit', 'true'],
    },
  },
  {
    promise: 1,
    test: ['jail-credentials', 'a folder that the permission profile denies'],
    guards: { 'a fix’s snapshots are hidden': ['isolation/jailed.ts', '...this.#hiddenStores]', ']'] },
  },
  {
    promise: 1,
    test: ['flows/fix-evidence', 'a key that an earlier step filled in'],
    guards: {
      'a filled-in key is a secret of the run': ['fix/make.ts', 'secrets.addSuspect(value)', 'void value'],
    },
  },
  {
    promise: 1,
    test: ['flows/fix-attempts', 'a token that the scan refuses is nowhere in the artifact'],
    guards: {
      'a refused secret is masked in the patch': [
        'fix/save.ts',
        'failure ? await withoutSecrets',
        'false ? await withoutSecrets',
      ],
      'a refused secret is masked in the reply': ['fix/save.ts', 'secrets.add(secret)', 'void secret'],
    },
  },
  {
    promise: 6,
    test: ['flows/publish', 'a hostile comment is sanitised again'],
    guards: {
      'publish sanitises a comment': ['modes/exec.ts', 'renderFinalMessage(content.markdown)', 'content.markdown'],
    },
  },
  {
    promise: 6,
    test: ['flows/publish', 'hostile notes are sanitised again'],
    guards: {
      'publish sanitises release notes': [
        'release/post.ts',
        'sanitise(markdown, Math.min(room, NOTES_LENGTH))',
        'markdown',
      ],
      'publish keeps the start within its link': ['release/post.ts', 'encodeRef(since)', 'since'],
    },
  },
  {
    promise: 6,
    test: ['flows/publish', 'a hostile triage gets only this step’s labels'],
    guards: {
      'publish checks the labels again': ['modes/triage.ts', 'keepAllowed(verdict.labels, allowed)', 'verdict.labels'],
      'publish sanitises a triage reply': ['triage/verdict.ts', 'sanitise(reply, REPLY_LENGTH)', 'reply'],
    },
  },
  {
    promise: 6,
    test: ['flows/publish', 'publish refuses an artifact with'],
    guards: { 'publish validates the content': ['modes/publish.ts', '!success', 'false'] },
  },
  {
    promise: 6,
    test: ['flows/triage', 'a title stays text in the search'],
    guards: { 'a title is no search query': ['triage/similar.ts', "words.join(' ')", 'title'] },
  },
  {
    promise: 5,
    test: ['flows/release-notes', 'a citation from outside the range goes back to Codex'],
    guards: { 'the notes’ citations are checked': ['release/write.ts', 'strays.length === 0', 'true'] },
  },
  {
    promise: 6,
    test: ['flows/review-handover', 'a hostile review is sanitised again'],
    guards: {
      'publish edits only the review’s own comments': [
        'modes/review-post.ts',
        'isSecondJob ? await vetResult',
        'false ? await vetResult',
      ],
    },
  },
  {
    promise: 5,
    test: ['flows/requests', 'is no request'],
    guards: {
      'only a new text is a request': ['inputs/trigger-phrase.ts', 'post.isNew', 'true'],
      'the action’s own post is no request': ['inputs/trigger-phrase.ts', '!post.isOwn', 'true'],
    },
  },
  {
    promise: 5,
    test: ['flows/requests', 'AGENTS.md and skills do not steer the answer'],
    guards: {
      'a fork’s AGENTS.md is ignored in an answer': ['modes/exec.ts', '{ schema, untrustedFolders }', '{ schema }'],
      'a fork’s skills are ignored in an answer': ['modes/exec.ts', 'skillsIn(untrustedFolders)', '[]'],
    },
  },
  {
    promise: 1,
    test: ['containers/promises', 'with no jail the agent finds no secret'],
    guards: {
      'with no jail, credential files are closed': ['isolation/account/isolation.ts', '.close(closed)', '.close([])'],
      'with no jail, checkout’s token is taken out': ['isolation/account/locks.ts', 'of texts)', 'of [])'],
    },
  },
  {
    promise: 1,
    test: ['containers/promises', 'in a pod a command line with a token'],
    guards: { 'command lines in view are searched': ['isolation/processes.ts', 'if (!exposed)', 'if (true)'] },
  },
  {
    promise: 1,
    test: ['containers/advice', 'opens no debugger'],
    guards: { 'a signal opens no debugger': ['isolation/machine.ts', "'SIGUSR1'", "'SIGUSR2'"] },
  },
  {
    promise: 2,
    test: ['containers/advice', 'an account with sudo is refused'],
    guards: { 'an account with sudo is refused': ['isolation/account/account.ts', 'if (sudo &&', 'if (false &&'] },
  },
  {
    promise: 1,
    test: ['containers/advice', 'a token in Codex’s config is refused'],
    guards: {
      'with no jail, a credential in the config is refused': [
        'isolation/account/isolation.ts',
        'requireNoCredentialInConfig(parts)',
        '',
      ],
    },
  },
  {
    promise: 1,
    test: ['containers/promises', 'with no jail the agent finds no secret'],
    guards: {
      'with no jail, an unused login is closed': [
        'isolation/account/isolation.ts',
        "join(policy.files.codexHome, 'auth.json'),",
        '',
      ],
    },
  },
  {
    promise: 3,
    test: ['containers/promises', 'with no jail it can’t steer later steps'],
    guards: {
      'with no jail, git’s config stays root’s': ['isolation/loan.ts', 'this.#pinned.has(path)', 'false'],
      'with no jail, PATH is closed': ['isolation/account/isolation.ts', '...programFolders(workFolders)', '...[]'],
      'with no jail, the account’s processes are killed': ['isolation/account/account.ts', 'KILL -- -1', '0 -- -1'],
    },
  },
]

export const GUARDS = GROUPS.toSorted((a, b) => a.promise - b.promise).flatMap(
  ({ promise, test: [testFile, title], guards }) =>
    Object.entries(guards).map(([name, [file, code, replacement]]) => ({
      promise,
      name,
      test: { file: testFile, title },
      mutation: { file, code, replacement },
    })),
)
