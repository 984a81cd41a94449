export const id = 20;
export const ids = [20];
export const modules = {

/***/ 71223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ execArguments),
/* harmony export */   Y$: () => (/* binding */ gatewaySettings),
/* harmony export */   c7: () => (/* binding */ ciSettings),
/* harmony export */   g$: () => (/* binding */ SANDBOXES),
/* harmony export */   kH: () => (/* binding */ sandboxArguments)
/* harmony export */ });
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6266);

const SANDBOXES = ['read-only', 'workspace-write', 'danger-full-access'];
// A JSON string is a TOML string too.
const quoted = JSON.stringify;
const settings = (...pairs) => pairs.flatMap((pair) => (pair ? ['-c', pair] : []));
/** Settings that make Codex fit for CI. `codex-args` can override them. */
function ciSettings() {
    return settings(
    // Each of these two waits on the network, at exit and at start.
    'analytics.enabled=false', 'features.plugins=false', 
    // A login shell, or a snapshot of one, would reset the PATH that earlier steps built.
    'allow_login_shell=false', 'features.shell_snapshot=false');
}
function gatewaySettings(url) {
    // The gateway does the retrying.
    const provider = `{name="codex-exec-action",base_url=${quoted(url)},wire_api="responses",env_key="CODEX_API_KEY",request_max_retries=0}`;
    return settings('model_provider="codex-exec-action"', `model_providers.codex-exec-action=${provider}`);
}
function permissionSettings({ profile }, network) {
    return settings(profile ? `default_permissions=${quoted(profile)}` : `sandbox_workspace_write.network_access=${network}`);
}
/** The arguments for one turn, whose prompt comes on standard input. */
function execArguments(invocation) {
    const { permissions, model, effort, extraArgs, gatewayUrl, schemaFile, distrusted, thread } = invocation;
    // That flag sets the approval policy and the sandbox itself, and Codex refuses a second sandbox.
    const selfApproving = extraArgs.includes('--approve-for-me');
    const sandbox = selfApproving ? undefined : permissions.sandbox;
    const untrusted = distrusted.map((folder) => `${quoted(folder)}={trust_level="untrusted"}`);
    return [
        'exec',
        ...ciSettings(),
        ...settings(!selfApproving && 'approval_policy="never"'),
        // With no gateway to give up on a dead endpoint, Codex has to.
        ...settings(!gatewayUrl &&
            (0,_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(invocation.version, _versions_js__WEBPACK_IMPORTED_MODULE_0__/* .SINCE */ .Fe.endlessReconnects) &&
            'features.unbounded_connection_retries=false'),
        ...extraArgs,
        // Flags of ours come next, so that a trailing `--image` can't swallow the subcommand or the `-`.
        '--json',
        '--skip-git-repo-check',
        '--cd',
        invocation.workingDirectory,
        ...(sandbox ? ['--sandbox', sandbox] : []),
        ...(model ? [`--model=${model}`] : []),
        ...(schemaFile ? ['--output-schema', schemaFile] : []),
        ...permissionSettings(permissions, invocation.network),
        ...settings(effort && `model_reasoning_effort=${quoted(effort)}`),
        ...(untrusted.length > 0
            ? settings('project_doc_max_bytes=0', 'skills.include_instructions=false', `projects={${untrusted.join(',')}}`)
            : []),
        ...(gatewayUrl ? gatewaySettings(gatewayUrl) : []),
        ...(thread ? [thread.verb, thread.id] : []),
        '-',
    ];
}
/** The arguments that run `command` in Codex's sandbox, with no model. */
function sandboxArguments(permissions, network, command, platformWord) {
    return [
        'sandbox',
        ...(platformWord ? [platformWord] : []),
        ...settings(permissions.sandbox && `sandbox_mode=${quoted(permissions.sandbox)}`),
        ...permissionSettings(permissions, network),
        '--',
        ...command,
    ];
}


/***/ }),

/***/ 6266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ SINCE),
/* harmony export */   XO: () => (/* binding */ EXACT_VERSION),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   p8: () => (/* binding */ OLDEST_VERSION)
/* harmony export */ });
const OLDEST_VERSION = '0.133.0';
/** The first release of Codex with each of these. */
const SINCE = {
    sandboxWithoutPlatformWord: '0.134.0',
    permissionProfiles: '0.138.0',
    fork: '0.148.0',
    endlessReconnects: '0.148.0',
};
const EXACT_VERSION = /^\d+\.\d+\.\d+(-[\w.-]+)?$/;
/** Compares releases by number. `semver` is loaded only for ranges, to keep it off a warm start. */
function isAtLeast(version, oldest) {
    const rank = (text) => text.split(/[.-]/, 3).reduce((sum, part) => sum * 10_000 + Number(part), 0);
    return rank(version) >= rank(oldest);
}


/***/ }),

/***/ 1633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ Failure),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   h_: () => (/* binding */ asFailure)
/* harmony export */ });
/* unused harmony export FAILURES */
/** Every value of the `conclusion` output that means failure. `docs/troubleshooting.md` explains each. */
const FAILURES = (/* unused pure expression or super */ null && ([
    'invalid-input',
    'forbidden',
    'install',
    'sandbox',
    'unauthorized',
    'quota',
    'rate-limit',
    'unreachable',
    'api',
    'budget',
    'timeout',
    'cancelled',
    'codex',
    'no-answer',
    'schema',
    'too-large',
    'github',
    'findings',
    'target',
    'verify',
    'policy',
    'artifact',
    'conflict',
    'error',
]));
/** A failure that the action understands. Its message gives the cause and the remedy. */
class Failure extends Error {
    conclusion;
    constructor(conclusion, message) {
        super(message);
        this.conclusion = conclusion;
    }
}
function messageOf(error) {
    if (error instanceof AggregateError && !error.message)
        return messageOf(error.errors[0]);
    if (!(error instanceof Error))
        return String(error);
    const { statusCode, code } = error;
    return error.message || [error.name, statusCode, code].filter(Boolean).join(' ');
}
function asFailure(error) {
    if (error instanceof Failure)
        return error;
    return new Failure('error', `Unexpected error: ${messageOf(error)}\nIf it comes back on a re-run, please report it.`);
}


/***/ }),

/***/ 42756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ProxyAgent: () => (/* binding */ ProxyAgent),
/* harmony export */   fetch: () => (/* binding */ fetch)
/* harmony export */ });
// The toolkit imports `undici` only for proxies, and loading it costs every step 30 ms. Node ships the same
// library and takes the proxy from the environment (see http.ts), so tsconfig.json points the bundle here.
class ProxyAgent {
}
function fetch(url, options) {
    return globalThis.fetch(url, { ...options, dispatcher: undefined });
}


/***/ }),

/***/ 46472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   Os: () => (/* binding */ group),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   dK: () => (/* binding */ mask),
/* harmony export */   pq: () => (/* binding */ info),
/* harmony export */   tJ: () => (/* binding */ inert),
/* harmony export */   z3: () => (/* binding */ error)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81455);
/* harmony import */ var _text_unseen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35991);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42179);




const ANNOTATION_LENGTH = 4_000;
/**
 * Text that the runner can only print. It obeys `::command::` at the start of a line and `##[command]` anywhere,
 * and a control or invisible character could hide either, or a secret, from the checks below.
 */
function inert(text) {
    const visible = (0,_text_unseen_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutInvisibles */ .j)((0,_text_unseen_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutTerminalCodes */ .z)(_safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O.redact(text)).replace(/\r\n?/g, '\n'));
    return _safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O
        .redact(visible)
        .replaceAll('##[', '## [')
        .replace(/(^|\n)([^\S\n]*)::/g, '$1$2: :');
}
function info(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(inert(text));
}
function group(title, body) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .startGroup */ .Oh((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(inert(title)), 200));
    if (body)
        info(body);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .endGroup */ .N4();
}
/** Folds away what a library prints while it works. */
function folded(title, work) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .group */ .Os(title, work);
}
function warning(message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(inert(message), ANNOTATION_LENGTH));
}
function error(title, message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(inert(message), ANNOTATION_LENGTH), { title });
}
/** Redacts a credential here, and has the runner mask it in later steps too. */
function mask(credential) {
    _safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O.add(credential);
    if (_safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O.foundIn(credential))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(credential);
}


/***/ }),

/***/ 86417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readJob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93098);




function readJob(env, { local }) {
    const repository = env.GITHUB_REPOSITORY ?? '';
    const [owner = '', repo = ''] = repository.split('/');
    const serverUrl = env.GITHUB_SERVER_URL || 'https://github.com';
    const temp = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)());
    const eventFile = env.GITHUB_EVENT_PATH;
    const runId = Number(env.GITHUB_RUN_ID ?? 0);
    const entry = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(process.argv[1] ?? '.');
    return {
        /** Started by the command-line tool: there is no actor to check, and nothing is posted. */
        local,
        repository,
        repo: { owner, repo },
        repositoryUrl: `${serverUrl}/${repository}`,
        apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
        actor: env.GITHUB_ACTOR ?? '',
        eventName: env.GITHUB_EVENT_NAME ?? '',
        event: (eventFile && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(eventFile) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(eventFile, 'utf8')) : {}),
        ref: env.GITHUB_REF ?? '',
        sha: env.GITHUB_SHA ?? '',
        /** The workflow's file, which unlike its name is unique. */
        workflow: env.GITHUB_WORKFLOW_REF?.replace(/@refs\/.*$/, '').slice(repository.length + 1) || env.GITHUB_WORKFLOW || '',
        id: env.GITHUB_JOB ?? '',
        runId,
        runAttempt: Number(env.GITHUB_RUN_ATTEMPT || 1),
        runUrl: `${serverUrl}/${repository}/actions/runs/${runId}`,
        hosted: env.RUNNER_ENVIRONMENT === 'github-hosted',
        /** The process that lives as long as the job. In a container job the step has no parent, and that is init. */
        pid: process.ppid || 1,
        workspace: (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(env.GITHUB_WORKSPACE || process.cwd()),
        temp,
        toolCache: (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(env.RUNNER_TOOL_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(temp, 'tool-cache')),
        entry,
        bundle: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(entry),
    };
}


/***/ }),

/***/ 98642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ listFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** What is in a folder, or nothing if it is missing or closed to this user. */
function listFolder(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true }).map((entry) => Object.assign(entry, { path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name) }));
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 93098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Hn: () => (/* binding */ repositoryRoot),
/* harmony export */   OZ: () => (/* binding */ lineage),
/* harmony export */   SH: () => (/* binding */ repositoryPath),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   jX: () => (/* binding */ isInsideAny)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** True for `folder` itself too. */
function isInside(folder, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return route !== '..' && !route.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(route);
}
function isInsideAny(folders, path) {
    return folders.some((folder) => isInside(folder, path));
}
/** `path` and every folder above it, nearest first. */
function lineage(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    return parent === path ? [path] : [path, ...lineage(parent)];
}
/** Follows the links in as much of `path` as exists. */
function realPath(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    return parent === path ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath(parent), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
function repositoryRoot(path) {
    return lineage(path).find((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')));
}
/** A path as git and GitHub write it. */
function repositoryPath(root, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ }),

/***/ 30551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YL: () => (/* binding */ STRATEGIES),
/* harmony export */   iD: () => (/* binding */ platform)
/* harmony export */ });
/* unused harmony export describePlatform */
// What differs between Linux, macOS and Windows.
const STRATEGIES = ['drop-sudo', 'isolate', 'unprivileged-user', 'read-only', 'unsafe'];
function shellShim(name, argv) {
    const words = argv.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
    return { [name]: `#!/bin/sh\nexec ${words.join(' ')} "$@"\n` };
}
const unix = {
    probesSandbox: true,
    shell: (script) => ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', script],
    executableSuffixes: [''],
    script: (path, args) => [path, ...args],
    shims: shellShim,
};
function describePlatform(os, arch) {
    const target = `${os}-${arch}`;
    if (os === 'win32') {
        return {
            name: 'Windows',
            target,
            strategies: ['unsafe'],
            gentleStrategy: 'unsafe',
            hasJail: false,
            probesSandbox: false,
            sandboxWord: 'windows',
            strays: 'taskkill',
            shell: (script) => [
                'pwsh',
                '-NoProfile',
                '-Command',
                `$ErrorActionPreference = 'Stop'\n${script}\nexit $LASTEXITCODE`,
            ],
            executableSuffixes: ['.exe', '.cmd'],
            script: (path, args) => ['cmd.exe', '/d', '/c', 'call', path, ...args],
            shims: (name, argv) => ({
                ...shellShim(name, argv),
                [`${name}.cmd`]: `@${argv.map((word) => `"${word}"`).join(' ')} %*\r\n`,
            }),
        };
    }
    if (os === 'darwin') {
        const strategies = STRATEGIES.filter((strategy) => strategy !== 'isolate');
        return {
            ...unix,
            name: 'macOS',
            target,
            strategies,
            gentleStrategy: 'unsafe',
            hasJail: false,
            sandboxWord: 'macos',
            strays: 'ps',
        };
    }
    return {
        ...unix,
        name: 'Linux',
        target,
        strategies: STRATEGIES,
        gentleStrategy: 'isolate',
        hasJail: true,
        sandboxWord: 'linux',
        strays: 'proc',
    };
}
const platform = describePlatform(process.platform, process.arch);


/***/ }),

/***/ 62687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   eF: () => (/* binding */ run),
/* harmony export */   gW: () => (/* binding */ runAttached)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30551);







/** Marks a process and its descendants, so that one that left the process group can still be found. */
const TREE_MARK = 'CODEX_EXEC_TREE';
const BWRAP = Buffer.from('bwrap:');
/** Runs a command to its exit code. When it ends or `signal` fires, so does all that it started. */
async function run(command, streams) {
    let started = false;
    const complaint = [];
    const exitCode = await runOnce(command, {
        ...streams,
        onStdout(chunk) {
            started = true;
            streams.onStdout(chunk);
        },
        onStderr(chunk) {
            started ||= complaint.length > 0 ? complaint.length > 8 : !chunk.subarray(0, 6).equals(BWRAP);
            complaint.push(chunk);
            if (started)
                complaint.splice(0).forEach(streams.onStderr);
        },
    });
    const next = !started && complaint.length > 0 && command.afterFalseStart?.();
    if (next)
        return run(next, streams);
    complaint.forEach(streams.onStderr);
    return exitCode;
}
async function runOnce(command, { signal, input, onStdout, onStderr }) {
    signal.throwIfAborted();
    const [file = '', ...args] = command.argv;
    const mark = command.sweep ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)() : undefined;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(file, args, {
        cwd: command.cwd,
        env: { ...command.env, [TREE_MARK]: mark },
        detached: _platform_js__WEBPACK_IMPORTED_MODULE_6__/* .platform */ .iD.strays !== 'taskkill',
    });
    const endTree = () => (command.end ?? killTree)(child, mark);
    let reads = 0;
    child.stdout.on('data', onStdout).on('data', () => reads++);
    child.stderr.on('data', onStderr).on('data', () => reads++);
    // A command that exits without reading its input says why by itself.
    child.stdin.on('error', () => { }).end(input);
    signal.addEventListener('abort', endTree);
    try {
        const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'exit');
        endTree();
        // A survivor could hold the pipes open for ever, so take only what is in them now.
        for (let turns = 0, seen = -1; seen !== reads && turns < 100; turns++) {
            seen = reads;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_5__.setImmediate)();
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_5__.setImmediate)();
        }
        signal.throwIfAborted();
        return code ?? 128;
    }
    finally {
        signal.removeEventListener('abort', endTree);
        child.stdout.destroy();
        child.stderr.destroy();
    }
}
/** Runs a command whose output is small. */
async function capture(command, signal) {
    const stdout = [];
    const stderr = [];
    const exitCode = await run(command, {
        signal,
        onStdout: (chunk) => stdout.push(chunk),
        onStderr: (chunk) => stderr.push(chunk),
    });
    return { exitCode, stdout: Buffer.concat(stdout).toString().trim(), stderr: Buffer.concat(stderr).toString().trim() };
}
/** Runs a command on this process's own streams, and passes on a request to stop. */
async function runAttached({ argv: [file = '', ...args], env, cwd, end }) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(file, args, { cwd, env, stdio: 'inherit' });
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => (end ? end() : child.kill(signal)));
    const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'exit');
    return code ?? 128;
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
function killTree({ pid, exitCode }, mark) {
    if (pid === undefined)
        return;
    if (_platform_js__WEBPACK_IMPORTED_MODULE_6__/* .platform */ .iD.strays === 'taskkill') {
        const taskkill = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
        if (exitCode === null)
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(taskkill, ['/pid', String(pid), '/t', '/f']);
        return;
    }
    kill(-pid);
    // Again, in case one of them forked meanwhile.
    for (let round = 0; mark && round < 10; round++) {
        if (markedProcesses(`${TREE_MARK}=${mark}`).filter(kill).length === 0)
            return;
    }
}
function kill(pid) {
    try {
        return process.kill(pid, 'SIGKILL');
    }
    catch {
        return false;
    }
}
function markedProcesses(variable) {
    if (_platform_js__WEBPACK_IMPORTED_MODULE_6__/* .platform */ .iD.strays === 'ps') {
        const listing = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-AEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: 2 ** 28 });
        return listing.stdout.split('\n').flatMap((row) => (row.includes(variable) ? [Number.parseInt(row, 10)] : []));
    }
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readdirSync)('/proc')
        .map(Number)
        .filter((pid) => {
        try {
            return pid > 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(`/proc/${pid}/environ`).includes(variable);
        }
        catch {
            return false;
        }
    });
}


/***/ }),

/***/ 75573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   zU: () => (/* binding */ pathFolders),
/* harmony export */   zu: () => (/* binding */ trustedPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93098);
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30551);




function pathFolders() {
    return (process.env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute);
}
/** PATH less the workspace's folders, such as node_modules/.bin, where an agent in this step or an earlier one can write. */
function trustedPath() {
    const workspace = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(process.env.GITHUB_WORKSPACE || process.cwd());
    const isWork = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(workspace) !== workspace && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(workspace, path);
    return pathFolders().filter((folder) => !isWork(folder) && !isWork((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(folder)));
}
function findProgram(name) {
    return trustedPath()
        .flatMap((folder) => _platform_js__WEBPACK_IMPORTED_MODULE_3__/* .platform */ .iD.executableSuffixes.map((suffix) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name + suffix)))
        .find(isFile);
}
function isFile(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 90745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ Confinement)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/runner/paths.ts
var paths = __webpack_require__(93098);
// EXTERNAL MODULE: ./src/runner/platform.ts
var platform = __webpack_require__(30551);
// EXTERNAL MODULE: ./src/runner/listing.ts
var listing = __webpack_require__(98642);
;// CONCATENATED MODULE: ./src/safety/checkouts.ts




const HEADER = /^[ \t]*extraheader[ \t]*=(.*)$/gim;
const URL_CREDENTIAL = /(https?:\/\/)([^\s/@"]+)@/g;
/** Git runs or obeys what these hold. `commondir` would point it at another config. */
const OBEYED = ['config', 'config.worktree', 'commondir', 'hooks'];
/** Finds the repositories that Codex can reach, and the credentials that actions/checkout left in them. */
function surveyCheckouts(workspace, workingDirectory, temp) {
    const checkouts = { gitFolders: [], obeyed: [], scrubbed: new Map(), credentials: [] };
    function scrub(file) {
        const config = readIfFile(file);
        const credentials = credentialsIn(config);
        checkouts.credentials.push(...credentials);
        if (credentials.length > 0)
            checkouts.scrubbed.set(file, config.replace(HEADER, '').replace(URL_CREDENTIAL, '$1'));
        return credentials.length > 0 || config.includes('git-credentials-');
    }
    const root = (0,paths/* repositoryRoot */.Hn)(workingDirectory);
    const dotGits = new Map(findDotGits(workspace, 0));
    if (root)
        dotGits.set((0,external_node_path_.join)(root, '.git'), 0);
    for (const [dotGit, depth] of dotGits) {
        const folders = gitFoldersOf(dotGit);
        const hasCredentials = folders.filter((folder) => scrub((0,external_node_path_.join)(folder, 'config'))).length > 0;
        // Deeper ones are vendored or fixtures, and a mount for each of thousands would stall the start.
        if (depth > 2 && !hasCredentials)
            continue;
        checkouts.gitFolders.push(...folders);
        checkouts.obeyed.push(...(folders.includes(dotGit) ? [] : [dotGit]), ...folders.flatMap((folder) => OBEYED.map((name) => (0,external_node_path_.join)(folder, name))));
    }
    for (const { name, path } of (0,listing/* listFolder */.b)(temp))
        if (/^git-credentials-.*\.config$/.test(name))
            scrub(path);
    return checkouts;
}
function credentialsIn(config) {
    const fromHeaders = [...config.matchAll(HEADER)].flatMap(([, header = '']) => {
        const [, scheme, value = ''] = /(?:(basic)\s+)?([^\s"]+)["\s]*$/i.exec(header) ?? [];
        return scheme ? [value, passwordOf(Buffer.from(value, 'base64').toString())] : [value];
    });
    // A user name alone is not secret, but a token can stand in its place.
    const fromUrls = [...config.matchAll(URL_CREDENTIAL)].flatMap(([, , login = '']) => login.includes(':') || login.length >= 30 ? [passwordOf(login)] : []);
    return [...fromHeaders, ...fromUrls];
}
function passwordOf(login) {
    return login.slice(login.indexOf(':') + 1);
}
function* findDotGits(folder, depth) {
    for (const entry of (0,listing/* listFolder */.b)(folder)) {
        if (entry.name === '.git') {
            if (!entry.isSymbolicLink())
                yield [entry.path, depth];
        }
        else if (entry.isDirectory() && entry.name !== 'node_modules')
            yield* findDotGits(entry.path, depth + 1);
    }
}
/** In a submodule or a linked work tree, `.git` is a file that names the folder, which may name a shared one. */
function gitFoldersOf(dotGit) {
    const named = /^gitdir: (.+)/.exec(readIfFile(dotGit))?.[1];
    const own = named ? (0,paths/* realPath */.Ye)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(dotGit), named.trim())) : dotGit;
    const common = readIfFile((0,external_node_path_.join)(own, 'commondir')).trim();
    return [own, ...(common ? [(0,paths/* realPath */.Ye)((0,external_node_path_.resolve)(own, common))] : [])].filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'HEAD')));
}
function readIfFile(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isFile() ? (0,external_node_fs_.readFileSync)(path, 'utf8') : '';
    }
    catch {
        return '';
    }
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/safety/secrets.ts
var secrets = __webpack_require__(81455);
// EXTERNAL MODULE: ./src/text/json.ts
var json = __webpack_require__(21789);
;// CONCATENATED MODULE: ./src/codex/login.ts





const FILE = 'auth.json';
const FILE_BYTES = 2 ** 20;
const token = dist/* nullish */.cl6(dist/* string */.YjP());
const AuthFile = dist/* object */.Ikc({
    OPENAI_API_KEY: token,
    tokens: dist/* nullish */.cl6(dist/* object */.Ikc({ id_token: token, access_token: token, refresh_token: token })),
});
/** The `auth.json` in a Codex home. Codex replaces it when it refreshes the tokens, and the old ones stop working. */
class Login {
    #stored;
    #live;
    #text;
    constructor(home) {
        this.#stored = this.#live = (0,external_node_path_.join)(home, FILE);
        this.#text = (0,external_node_fs_.readFileSync)(this.#stored, 'utf8');
        learnTokens(this.#text);
    }
    /** Has Codex use a copy in `folder`. It can't rename a new file over one that is mounted into the jail. */
    copyTo(folder) {
        (0,external_node_fs_.mkdirSync)(folder, { mode: 0o700 });
        this.#live = (0,external_node_path_.join)(folder, FILE);
        (0,external_node_fs_.writeFileSync)(this.#live, this.#text, { mode: 0o600 });
    }
    /** Makes refreshed tokens known secrets, and stores them. */
    catchUp() {
        const stats = (0,external_node_fs_.lstatSync)(this.#live, { throwIfNoEntry: false });
        const text = stats?.isFile() && stats.size < FILE_BYTES ? (0,external_node_fs_.readFileSync)(this.#live, 'utf8') : this.#text;
        if (text === this.#text || !learnTokens(text))
            return;
        this.#text = text;
        if (this.#live !== this.#stored)
            (0,external_node_fs_.writeFileSync)(this.#stored, text);
    }
}
/** False for a file that is half written. */
function learnTokens(text) {
    const auth = (0,json/* parseJsonAs */.W)(AuthFile, text);
    for (const value of [auth?.OPENAI_API_KEY, ...Object.values(auth?.tokens ?? {})])
        secrets/* secrets */.O.add(value ?? undefined);
    return auth !== undefined;
}

// EXTERNAL MODULE: ./src/failure.ts
var failure = __webpack_require__(1633);
;// CONCATENATED MODULE: ./src/safety/codex-home.ts






/** Keeps Codex's index of the sessions, which it would otherwise rebuild at each start. */
const STATE_FOLDER = 'codex-exec-state';
/** What Codex needs to write, and makes anew in a home that lacks it. */
const CODEX_STATE = /\.sqlite(-\w+)?$|^(\.?tmp|log|cache|shell_snapshots|memories|installation_id|models_cache\.json|version\.json|.*-locks|\.\w+_migration)$/;
/** The Codex home as the jail shows it: a private one with the user's config, of which only the kept folders last. */
class ConfinedHome {
    keptFolders;
    login;
    #path;
    #isInWorkspace;
    #loginFolder;
    constructor({ codexHome, usesLogin, usesWorktrees }, workspace, scratch) {
        const folders = ['sessions', STATE_FOLDER, ...(usesWorktrees ? ['worktrees'] : [])];
        // Codex would write wherever such a link leads, and in these places anyone may have made it.
        const isLink = (name) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(codexHome, name), { throwIfNoEntry: false })?.isSymbolicLink();
        const link = [...folders, ...(usesLogin ? ['auth.json'] : [])].find(isLink);
        if (link && (0,paths/* isInsideAny */.jX)([workspace, '/tmp'], codexHome)) {
            throw new failure/* Failure */.HR('invalid-input', `\`codex-home\` has a link named ${link}. Make it a real folder or file.`);
        }
        this.keptFolders = folders.map((name) => (0,external_node_path_.join)(codexHome, name));
        this.login = usesLogin ? new Login(codexHome) : undefined;
        this.#path = codexHome;
        this.#isInWorkspace = (0,paths/* isInside */.FK)(workspace, codexHome);
        this.#loginFolder = (0,external_node_path_.join)(scratch, 'login');
    }
    /** Releases of Codex do not read each other's databases. */
    environment(version) {
        return { CODEX_HOME: this.#path, CODEX_SQLITE_HOME: (0,external_node_path_.join)(this.#path, STATE_FOLDER, version) };
    }
    /** Prepares the home for Codex in the jail, once. */
    mount() {
        const path = this.#path;
        this.login?.copyTo(this.#loginFolder);
        return [
            this.login ? { kind: 'substitute', path, source: this.#loginFolder } : { kind: 'empty', path },
            ...(0,listing/* listFolder */.b)(path)
                .filter(({ name }) => !CODEX_STATE.test(name) && name !== 'auth.json')
                .flatMap(showConfig),
            ...this.keptFolders.map((path) => ({ kind: 'writable', path })),
        ];
    }
    /** For a command that has no business with the sessions or the login. Files of the checkout must not look deleted. */
    hide() {
        const login = (0,external_node_path_.join)(this.#path, 'auth.json');
        const folders = [...(this.#isInWorkspace ? this.keptFolders : [this.#path]), this.#loginFolder];
        const hasLogin = this.#isInWorkspace && (0,external_node_fs_.lstatSync)(login, { throwIfNoEntry: false })?.isFile();
        return [
            { kind: 'read-only', path: this.#path },
            ...folders.filter((path) => (0,external_node_fs_.existsSync)(path)).map((path) => ({ kind: 'empty', path })),
            ...(hasLogin ? [{ kind: 'cover', path: login, standIn: '/dev/null' }] : []),
        ];
    }
}
function showConfig(entry) {
    const { name, path } = entry;
    if (entry.isSymbolicLink())
        return [{ kind: 'link', path, target: (0,external_node_fs_.readlinkSync)(path) }];
    // Codex installs skills of its own beside the user's.
    if (name === 'skills' && entry.isDirectory())
        return (0,listing/* listFolder */.b)(path)
            .filter(({ name }) => name !== '.system')
            .flatMap(showConfig);
    return [{ kind: 'read-only', path }];
}

// EXTERNAL MODULE: ./src/safety/environment.ts
var environment = __webpack_require__(37027);
// EXTERNAL MODULE: ./src/safety/jail.ts + 1 modules
var jail = __webpack_require__(33727);
// EXTERNAL MODULE: ./src/safety/layout.ts + 1 modules
var layout = __webpack_require__(48547);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/runner/programs.ts
var programs = __webpack_require__(75573);
// EXTERNAL MODULE: ./src/safety/sudo.ts
var sudo = __webpack_require__(88693);
;// CONCATENATED MODULE: ./src/safety/other-user.ts






// This user may not signal the other's processes, so a shell on that side ends them when a file or the step goes.
// sudo would reset PATH and drop some variables, so they are set again from copies.
const SUPERVISE = `
lifeline=$1 step=$2; shift 2
exec 3<&0
PATH=$CODEX_EXEC_PATH HOME=$CODEX_EXEC_HOME "$@" <&3 3<&- &
child=$!
exec >/dev/null 2>&1 <&- 3<&-
PATH=/usr/bin:/bin
while kill -0 $child && [ -e "$lifeline" ] && { [ -e /proc/$step ] || ps -p $step; }; do sleep 0.05; done
kill -9 $child
wait $child
`;
/** The account of `safety-strategy: unprivileged-user`. */
class OtherUser {
    name;
    home;
    #scratch;
    #lent = [];
    constructor(name, home, scratch) {
        this.name = name;
        this.home = home;
        this.#scratch = scratch;
    }
    static async find(name, scratch, needs) {
        const script = 'id -u; echo "$HOME"; for path; do [ -r "$path" ] || echo "$path"; done';
        const { exitCode, stdout, stderr } = await (0,sudo/* sudo */.MX)('-H', '-u', name, '/bin/sh', '-c', script, 'sh', scratch, ...needs);
        const [uid, home = '/', ...closed] = stdout.trim().split('\n');
        const refuse = (problem) => new failure/* Failure */.HR('sandbox', `Codex can't run as \`codex-user\` ${name}: ${problem}`);
        if (exitCode !== 0)
            throw refuse(`${stderr.trim()}. Create the account in an earlier step, and keep sudo for the job's own user.`);
        if (uid === '0')
            throw refuse('that is root. Name an ordinary account.');
        if (closed.length > 0)
            throw refuse(`it can't read ${closed.join(', ')}. Add it to the group of the job's user, and let that group in.`);
        return new OtherUser(name, home, scratch);
    }
    command({ argv, env, cwd }) {
        const lifeline = (0,external_node_path_.join)(this.#scratch, `lifeline-${(0,external_node_crypto_.randomUUID)()}`);
        (0,external_node_fs_.writeFileSync)(lifeline, '');
        const program = (0,programs/* findProgram */.Kp)('sudo') ?? '/usr/bin/sudo';
        const handed = { ...env, CODEX_EXEC_PATH: env.PATH, CODEX_EXEC_HOME: this.home };
        // Listed by name, because sudo-rs ignores the bare flag.
        const names = Object.keys(handed).filter((name) => /^(?!(PATH|HOME|USER|LOGNAME)$)\w+$/.test(name));
        return {
            argv: [
                program,
                '-n',
                `--preserve-env=${names}`,
                '-u',
                this.name,
                '/bin/sh',
                '-c',
                SUPERVISE,
                'sh',
                lifeline,
                String(process.pid),
                ...argv,
            ],
            env: handed,
            cwd,
            end: () => (0,external_node_fs_.rmSync)(lifeline, { force: true }),
        };
    }
    /** Makes paths in the Codex home this user's for a while. */
    async borrow(folders) {
        this.#lent = folders;
        await (0,sudo/* sudo */.MX)('mkdir', '-p', ...folders);
        await (0,sudo/* sudo */.MX)('chown', '-RPh', this.name, ...this.#lent);
    }
    async giveBack() {
        for (const path of this.#lent)
            await (0,sudo/* sudo */.MX)('chown', '-RPh', String((0,external_node_fs_.statSync)((0,external_node_path_.dirname)(path)).uid), path);
    }
}

;// CONCATENATED MODULE: ./src/safety/confinement.ts











/** Builds every command that is the agent's, or that reads what the agent left, under the safety strategy. */
class Confinement {
    withheld;
    home;
    #codex;
    #terms;
    #env;
    #scratch;
    #jail;
    #user;
    #homeMounts = [];
    #absent = [];
    constructor(job, codex, terms, scratch) {
        this.home = new ConfinedHome(terms, job.workspace, scratch);
        const { env, withheld } = (0,environment/* childEnvironment */.Qc)(process.env, terms.passEnv, secrets/* secrets */.O);
        this.withheld = withheld;
        this.#env = env;
        this.#codex = codex;
        this.#terms = terms;
        this.#scratch = scratch;
    }
    static async create(job, codex, terms, scratch, signal) {
        const checkouts = surveyCheckouts(job.workspace, terms.workingDirectory, job.temp);
        for (const credential of checkouts.credentials)
            secrets/* secrets */.O.add(credential);
        const confinement = new Confinement(job, codex, terms, scratch);
        try {
            await confinement.#settleIn();
            if (platform/* platform */.iD.hasJail && terms.strategy !== 'unsafe')
                await confinement.#buildJail(job, checkouts, signal);
        }
        catch (error) {
            await confinement.release();
            throw error;
        }
        return confinement;
    }
    get isJailed() {
        return this.#jail !== undefined;
    }
    /** Codex, with its home. */
    codex(argv, env = {}) {
        const PATH = [this.#codex.toolFolder, this.#env.PATH].filter(Boolean).join(external_node_path_.delimiter);
        return this.#asAgent(argv, { ...env, ...this.home.environment(this.#codex.version), PATH }, { mounts: this.#homeMounts });
    }
    /** A command with the agent's rights, but an empty Codex home. */
    likeAgent(argv, { offline = false } = {}) {
        const path = (0,external_node_path_.join)(this.#scratch, 'empty-home');
        (0,external_node_fs_.mkdirSync)(path, { recursive: true });
        return this.#asAgent(argv, { CODEX_HOME: path }, { offline, mounts: [...this.home.hide(), { kind: 'empty', path }] });
    }
    /** A tool of the action's own that reads the workspace and writes to `store`. */
    tool(command, store) {
        const cell = { cwd: command.cwd ?? store, mounts: [{ kind: 'writable', path: store }] };
        return this.#jail?.wrap(command.argv, cell, (argv) => ({ ...command, argv })) ?? command;
    }
    /** A mount can't guard a path that does not exist, so one that the agent has created is removed. */
    removePlanted() {
        for (const path of this.#absent)
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
    }
    async release() {
        this.home.login?.catchUp();
        await this.#user?.giveBack();
        this.removePlanted();
    }
    /** Makes the kept folders, for whoever Codex runs as. */
    async #settleIn() {
        const { codexUser, codexHome, workingDirectory } = this.#terms;
        const { keptFolders } = this.home;
        for (const folder of codexUser ? [codexHome] : keptFolders)
            (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        if (!codexUser)
            return;
        this.#user = await OtherUser.find(codexUser, this.#scratch, [this.#codex.executable, workingDirectory, codexHome]);
        await this.#user.borrow(keptFolders);
    }
    async #buildJail(job, checkouts, signal) {
        const { strategy, workingDirectory, addedFolders } = this.#terms;
        const asRoot = !this.#user && process.getuid?.() === 0;
        const workFolders = [
            job.workspace,
            ...((0,paths/* isInside */.FK)(job.workspace, workingDirectory) ? [] : [workingDirectory]),
            ...addedFolders,
        ];
        const mounts = (0,layout/* jailMounts */.Z)({
            job,
            scratch: this.#scratch,
            checkouts,
            workFolders,
            readOnly: strategy === 'read-only',
            userHome: this.#user?.home,
            asRoot,
        });
        this.#homeMounts = this.home.mount();
        // Another temporary folder would be read-only, and Codex's sandbox needs one.
        if (this.#env.TMPDIR && !(0,paths/* isInside */.FK)('/tmp', this.#env.TMPDIR))
            this.#env.TMPDIR = '/tmp';
        this.#absent = checkouts.obeyed.filter((path) => (0,paths/* isInsideAny */.jX)(workFolders, path) && !(0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }));
        this.#jail = new jail/* Jail */.r(this.#codex.bwrap, mounts, asRoot);
        await this.#jail.check(this.#launcher({}), signal);
    }
    #asAgent(argv, env, cell) {
        const launch = this.#launcher(env);
        return this.#jail?.wrap(argv, { ...cell, cwd: this.#terms.workingDirectory }, launch) ?? launch(argv);
    }
    #launcher(env) {
        return (argv) => {
            const command = { argv, env: { ...this.#env, ...env }, cwd: this.#terms.workingDirectory, sweep: !this.#jail };
            return this.#user?.command(command) ?? command;
        };
    }
}


/***/ }),

/***/ 37027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ isReserved),
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   UI: () => (/* binding */ COMMAND_FILES),
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   er: () => (/* binding */ gatewayEnvironment)
/* harmony export */ });
const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
const SECRET_NAME = /TOKEN(?!IZ)|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|CONNECTION_?STRING|_PWD$/i;
/** As often a label (`CACHE_KEY`) as a secret. */
const DOUBTFUL_NAME = /(^|[_-])(KEYS?|PAT|PASS|AUTH|AUTHORIZATION|CREDS?|COOKIE|DSN|WEBHOOK|JWT)($|[_-])/i;
const SECRET_VALUE = /^(sk-(?=.*[A-Z])(?=.*\d)|gh[pousr]_|github_pat_|npm_(?=\w{36}$)|xox[a-z]-|AKIA)[\w-]{16,}$|-----BEGIN [A-Z ]*PRIVATE KEY/;
/** Such as `test_password`, which the repository's own files are likely to hold too. */
const FEW_WORDS = /^(?=.{1,19}$)[a-z]+([_-][a-z]+)*$/;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/;
/** The action's own variables and the runner's, which nothing can pass on. */
function isReserved(name) {
    return /^(INPUT_|ACTIONS_\w*(TOKEN|URL)|CODEX_API_KEY$)/i.test(name) || COMMAND_FILES.includes(name.toUpperCase());
}
function looksSecret(name, value) {
    // GIT_CONFIG_COUNT promises git a GIT_CONFIG_KEY_n, which is only a setting's name.
    if (/^GIT_CONFIG_KEY_\d+$/.test(name))
        return false;
    return SECRET_NAME.test(name) || DOUBTFUL_NAME.test(name) || SECRET_VALUE.test(value.trim());
}
/** The values to redact. Withholding a label or a path costs little, but masking one would corrupt ordinary text. */
function secretValues(env) {
    return Object.entries(env).flatMap(([name, value = '']) => {
        if (name.startsWith('INPUT_'))
            return [];
        const isLocation = /_(URL|FILE|PATH|DIR)$/.test(name) || /^(\/[\w.-]+){2,}$/.test(value);
        const isRandom = /[a-z0-9+/]{20}/i.test(value) && looksSecret(name, value);
        const isSecret = !isLocation && (SECRET_NAME.test(name) || SECRET_VALUE.test(value.trim()) || isRandom);
        return (isSecret ? [value] : (URL_PASSWORD.exec(value)?.slice(1) ?? [])).filter((secret) => !FEW_WORDS.test(secret));
    });
}
/** The job's ordinary variables, and of the secret-looking ones only those in `passEnv`. */
function childEnvironment(parent, passEnv, known) {
    const passed = new Set(passEnv.map((name) => name.toUpperCase()));
    const env = {};
    const withheld = [];
    for (const [name, value = ''] of Object.entries(parent)) {
        if (isReserved(name))
            continue;
        const isSecret = value !== '' && (looksSecret(name, value) || URL_PASSWORD.test(value) || known.foundIn(value));
        if (isSecret && !passed.has(name.toUpperCase()))
            withheld.push(name);
        else
            env[name] = value;
    }
    // Git refuses to start when one of a counted set is missing.
    for (const name of withheld.filter((name) => /^GIT_CONFIG_VALUE_\d+$/.test(name)))
        env[name] = '';
    return { env, withheld: withheld.sort() };
}
/** What Codex needs to call the gateway: its token, and a way around any proxy. */
function gatewayEnvironment(parent, token) {
    const bypass = [parent.no_proxy || parent.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',');
    return { CODEX_API_KEY: token, NO_PROXY: bypass, no_proxy: bypass };
}


/***/ }),

/***/ 33727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ Jail),
  q: () => (/* binding */ sandboxFailure)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/failure.ts
var failure = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/runner/process.ts
var process = __webpack_require__(62687);
// EXTERNAL MODULE: ./src/safety/layout.ts + 1 modules
var layout = __webpack_require__(48547);
// EXTERNAL MODULE: ./src/runner/paths.ts
var paths = __webpack_require__(93098);
;// CONCATENATED MODULE: ./src/safety/mounts.ts

const depth = (path) => (0,paths/* lineage */.OZ)(path).length;
/** bwrap's arguments for the mounts. A deeper path wins, and on the same path the later mount does. */
function mountArguments(mounts) {
    const covers = new Map(mounts.filter(({ kind }) => kind === 'cover').map((cover) => [cover.path, cover]));
    const uncovered = mounts.filter((mount) => (0,paths/* lineage */.OZ)(mount.path).every((path) => (covers.get(path) ?? mount) === mount));
    const byPath = new Map(uncovered.map((mount) => [mount.path, mount]));
    // A mount point can't be renamed. Without this, moving a writable parent aside would free a path for a forgery.
    for (const { path } of [...byPath.values()]) {
        const [, ...parents] = (0,paths/* lineage */.OZ)(path);
        const nearest = parents.findIndex((parent) => byPath.has(parent));
        if (byPath.get(parents[nearest] ?? '')?.kind !== 'writable')
            continue;
        for (const parent of parents.slice(0, nearest))
            byPath.set(parent, { kind: 'writable', path: parent });
    }
    return [...byPath.values()].sort((a, b) => depth(a.path) - depth(b.path)).flatMap(argumentsFor);
}
function argumentsFor(mount) {
    const { path } = mount;
    switch (mount.kind) {
        case 'read-only':
            return ['--ro-bind-try', path, path];
        case 'writable':
            return ['--bind-try', path, path];
        case 'disposable':
            return ['--overlay-src', path, '--tmp-overlay', path];
        case 'empty':
            return ['--tmpfs', path];
        case 'substitute':
            return ['--bind', mount.source, path];
        case 'link':
            return ['--symlink', mount.target, path];
        case 'cover':
            return mount.standIn ? ['--ro-bind', mount.standIn, path] : ['--tmpfs', path];
        case 'dev':
        case 'proc':
            return [`--${mount.kind}`, path];
    }
}

;// CONCATENATED MODULE: ./src/safety/jail.ts





const REMEDIES = [
    'On a self-hosted machine, allow user namespaces: `sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`, and `user.max_user_namespaces` above 0.',
    'For a container job, set `options: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`.',
    'Where the machine is itself the sandbox, set `safety-strategy: unsafe` and `sandbox: danger-full-access`.',
];
function sandboxFailure(problem) {
    return new failure/* Failure */.HR('sandbox', [problem, ...REMEDIES].join('\n'));
}
/** New user, PID and mount namespaces, by the bwrap that ships with Codex. All in it dies with its first process. */
class Jail {
    #bwrap;
    #asRoot;
    #mounts;
    constructor(bwrap, mounts, asRoot) {
        this.#bwrap = bwrap;
        this.#mounts = mounts;
        this.#asRoot = asRoot;
    }
    /** `launch` turns bwrap's command line into the command to run. */
    wrap(argv, cell, launch) {
        const { cwd, mounts = [], offline } = cell;
        // Other programs' sockets come and go, and bwrap can't cover one that has gone.
        const isGone = ({ kind, path }) => kind === 'cover' && !(0,external_node_fs_.existsSync)(path);
        const current = this.#mounts.filter((mount) => !isGone(mount));
        return {
            ...launch(this.#command([...current, ...mounts], [...(offline ? ['--unshare-net'] : []), '--chdir', cwd, '--', ...argv])),
            afterFalseStart: () => (current.some(isGone) ? this.wrap(argv, cell, launch) : undefined),
        };
    }
    /** Proves that the jail can be built, leaving out what this machine can't mount. */
    async check(launch, signal) {
        const attempt = () => (0,process/* capture */.Fg)(this.wrap(['/bin/sh', '-c', ':'], { cwd: '/' }, launch), signal);
        if ((await attempt()).exitCode === 0)
            return;
        // A path that the jail's user can't reach can't be mounted on, and needs no cover.
        const system = this.#mounts.filter(({ path }) => ['/', '/dev', '/proc'].includes(path));
        const script = 'for path; do [ -e "$path" ] || [ -w "${path%/*}" ] || printf "%s\\0" "$path"; done';
        const bare = await (0,process/* capture */.Fg)(launch(this.#command(system, ['--', '/bin/sh', '-c', script, 'sh', ...this.#mounts.map(({ path }) => path)])), signal);
        if (bare.exitCode !== 0)
            throw sandboxFailure(`This machine can't make the jail that Codex runs in: ${bare.stderr}`);
        const unreachable = new Set(bare.stdout.split('\0'));
        this.#mounts = this.#mounts.filter(({ path }) => !unreachable.has(path));
        if ((await attempt()).exitCode === 0)
            return;
        // An old kernel, or a home with mounts inside it, can't have an overlay.
        this.#mounts = this.#mounts.map((mount) => mount.kind === 'disposable' ? { kind: 'read-only', path: mount.path } : mount);
        const last = await attempt();
        if (last.exitCode !== 0)
            throw sandboxFailure(`The jail that Codex runs in could not be built: ${last.stderr}`);
    }
    #command(mounts, rest) {
        const identity = this.#asRoot ? ['--uid', `${layout/* ROOT_INSIDE */.e}`, '--gid', `${layout/* ROOT_INSIDE */.e}`, '--cap-drop', 'ALL'] : [];
        const namespaces = ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--die-with-parent', '--new-session'];
        return [this.#bwrap, ...namespaces, ...identity, ...mountArguments(mounts), ...rest];
    }
}


/***/ }),

/***/ 48547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ ROOT_INSIDE),
  Z: () => (/* binding */ jailMounts)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/runner/paths.ts
var paths = __webpack_require__(93098);
// EXTERNAL MODULE: ./src/runner/programs.ts
var runner_programs = __webpack_require__(75573);
// EXTERNAL MODULE: ./src/runner/listing.ts
var listing = __webpack_require__(98642);
// EXTERNAL MODULE: ./src/safety/environment.ts
var environment = __webpack_require__(37027);
;// CONCATENATED MODULE: ./src/safety/hidden.ts





/** Earlier steps' scripts, with their secrets filled in, and checkout's SSH key are named by a UUID. */
const PRIVATE_TEMP_FILE = /^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.(sh|ps1|cmd|py|js)|_known_hosts)?$|git-credentials-|codex-exec-handover-)/i;
const RUNNER_PRIVATE = /^(\.credentials.*|\.runner.*|\.env|\.proxycredentials|_diag)$/;
/** What the jail covers up, apart from `/run` and checkout's credentials. */
function surveyHidden(job) {
    const files = (0,listing/* listFolder */.b)(job.temp).flatMap((entry) => entry.isFile() && PRIVATE_TEMP_FILE.test(entry.name) ? [entry.path] : []);
    const folders = [(0,external_node_path_.join)(job.temp, '_runner_file_commands')];
    for (const path of environment/* COMMAND_FILES */.UI.flatMap((name) => process.env[name] || [])) {
        if (!folders.includes((0,paths/* realPath */.Ye)((0,external_node_path_.dirname)(path))))
            files.push((0,paths/* realPath */.Ye)(path));
    }
    // Runners side by side have other jobs' secrets, so they go whole, unless this job needs something in one.
    const own = [...(0,paths/* lineage */.OZ)(job.temp), ...(0,paths/* lineage */.OZ)(process.execPath)].filter(isRunnerFolder);
    const beside = own.flatMap((root) => (0,listing/* listFolder */.b)((0,external_node_path_.dirname)(root)).map(({ path }) => path)).filter(isRunnerFolder);
    for (const root of new Set([...own, ...beside].map(paths/* realPath */.Ye))) {
        const isNeeded = [job.temp, job.workspace, job.toolCache, job.bundle, process.execPath].some((path) => (0,paths/* isInside */.FK)(root, path));
        if (!isNeeded)
            folders.push(root);
        for (const entry of isNeeded ? (0,listing/* listFolder */.b)(root) : []) {
            if (RUNNER_PRIVATE.test(entry.name))
                (entry.isDirectory() ? folders : files).push((0,paths/* realPath */.Ye)(entry.path));
        }
    }
    files.push(...endpoints().filter((path) => !(0,paths/* isInside */.FK)(job.workspace, path) && !(0,paths/* isInside */.FK)('/run', path) && !(0,paths/* isInside */.FK)('/dev', path)));
    return { files: [...new Set(files)], folders: folders.filter((folder) => (0,external_node_fs_.existsSync)(folder)) };
}
function isRunnerFolder(folder) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.runner')) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.credentials'));
}
/**
 * Sockets and pipes, since a read-only mount does not stop a connection. The runner itself is a .NET program,
 * with a socket and two pipes in /tmp that hand out its memory.
 */
function endpoints() {
    const bound = (0,external_node_fs_.readFileSync)('/proc/net/unix', 'utf8').match(/(?<=\d )\/.*$/gm) ?? [];
    const named = process.env.DOCKER_HOST?.match(/(?<=^unix:\/\/)\/.*/) ?? [];
    const inTmp = (0,listing/* listFolder */.b)('/tmp').flatMap((entry) => (entry.isSocket() || entry.isFIFO() ? [entry.path] : []));
    return [...new Set([...bound, ...named, ...inTmp])].flatMap((path) => {
        try {
            const real = (0,external_node_path_.join)((0,paths/* realPath */.Ye)((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
            const stats = (0,external_node_fs_.lstatSync)(real);
            return stats.isSocket() || stats.isFIFO() ? [real] : [];
        }
        catch {
            return [];
        }
    });
}

;// CONCATENATED MODULE: ./src/safety/layout.ts






/** Root needs another id inside, or Codex's own sandbox can't nest there. It is still root's files that it owns. */
const ROOT_INSIDE = 61_000;
/** The file system that the jail shows: all read-only, but for what is listed here. */
function jailMounts({ job, scratch, checkouts, workFolders, readOnly, userHome, asRoot }) {
    let written = 0;
    function standIn(text) {
        const file = (0,external_node_path_.join)(scratch, `stand-in-${written++}`);
        (0,external_node_fs_.writeFileSync)(file, text, { mode: 0o644 });
        return file;
    }
    const work = (path) => ({ kind: readOnly ? 'read-only' : 'writable', path });
    const frozen = (path) => ({ kind: 'read-only', path });
    const cover = (path, standIn) => ({ kind: 'cover', path, standIn });
    const isWork = (path) => (0,paths/* isInsideAny */.jX)(workFolders, path);
    const isWritable = (path) => (0,paths/* isInside */.FK)('/tmp', path) || isWork(path);
    const home = (0,paths/* realPath */.Ye)(userHome ?? (0,external_node_os_.homedir)());
    const hidden = surveyHidden(job);
    const blank = standIn('');
    // What later steps run. Most of it is read-only already, unless the runner itself lives in /tmp or an added folder.
    const isExposed = (path) => isWritable(path) && !(0,paths/* isInside */.FK)(job.workspace, path) && path !== '/tmp';
    const actions = (0,paths/* lineage */.OZ)(job.bundle).filter((folder) => folder.endsWith('/_actions'));
    const programs = [...(0,runner_programs/* pathFolders */.zU)().map(paths/* realPath */.Ye), process.execPath, ...actions].filter(isExposed);
    return [
        frozen('/'),
        ...(home !== '/' && (0,external_node_fs_.existsSync)(home) ? [{ kind: 'disposable', path: home }] : []),
        ...programs.map((path) => ((0,external_node_fs_.existsSync)(path) ? frozen(path) : { kind: 'empty', path })),
        ...[job.temp, job.toolCache].map(frozen),
        { kind: 'writable', path: '/tmp' },
        ...workFolders.map(work),
        ...checkouts.gitFolders.filter(isWork).map(work),
        // The action loads more of its own code after the agent has run, also when it is `uses: ./`.
        ...[job.bundle, scratch].map(frozen),
        ...checkouts.obeyed
            .filter((path) => (0,external_node_fs_.existsSync)(path))
            .map(paths/* realPath */.Ye)
            .filter(isWritable)
            .map(frozen),
        { kind: 'dev', path: '/dev' },
        { kind: 'proc', path: '/proc' },
        // Services listen in /run. Only the resolver's settings are needed from there.
        ...[...new Set(['/run', (0,paths/* realPath */.Ye)('/var/run')])].map((path) => ({ kind: 'empty', path })),
        ...[(0,paths/* realPath */.Ye)('/etc/resolv.conf')].filter((path) => (0,paths/* isInside */.FK)('/run', path)).map(frozen),
        ...(asRoot ? [cover('/etc/passwd', standIn(passwdWithRootInside(home)))] : []),
        ...[...checkouts.scrubbed].map(([path, text]) => cover((0,paths/* realPath */.Ye)(path), standIn(text))),
        ...hidden.files.map((path) => cover(path, blank)),
        ...hidden.folders.map((path) => cover(path)),
    ];
}
/** Git, ssh and Node all fail for an id with no name. */
function passwdWithRootInside(home) {
    return `root:x:${ROOT_INSIDE}:${ROOT_INSIDE}::${home}:/bin/bash\n${(0,external_node_fs_.readFileSync)('/etc/passwd', 'utf8')}`;
}


/***/ }),

/***/ 81455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ secrets)
/* harmony export */ });
/* unused harmony export Redactor */
const MASK = '***';
/** A short word or number is a placeholder (`ollama`, `postgres`), and masking it would corrupt ordinary text. */
function isDistinctive(value) {
    return value.length >= 16 || (value.length >= 6 && /[a-z]/i.test(value) && /[^a-z]/i.test(value));
}
/** The part of the Base64 that stays the same whatever surrounds the value, at each of its three alignments. */
function base64Cores(bytes) {
    return [0, 1, 2].map((offset) => {
        const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
        return encoded.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
    });
}
function spellings(value) {
    const bytes = Buffer.from(value);
    const hex = bytes.toString('hex');
    const base64 = base64Cores(bytes);
    return [
        value,
        JSON.stringify(value).slice(1, -1),
        encodeURIComponent(value.toWellFormed()),
        hex,
        hex.toUpperCase(),
        ...base64,
        ...base64.map((core) => core.replaceAll('+', '-').replaceAll('/', '_')),
        // The `base64` command wraps its output at 76 columns.
        ...(base64[0]?.slice(0, 760).match(/.{16,76}/g) ?? []),
    ];
}
/** Knows the run's secrets, plain or encoded, and takes them out of text. */
class Redactor {
    #spellings = [];
    add(secret) {
        const value = secret?.trim() ?? '';
        if (!isDistinctive(value))
            return;
        const lines = value.split(/\r?\n/).filter((line) => line.length >= 32 && !line.startsWith('-----'));
        const all = new Set([...this.#spellings, ...spellings(value), ...lines]);
        // Longest first, so that a secret inside another leaves none of the larger one behind.
        this.#spellings = [...all].sort((a, b) => b.length - a.length);
    }
    foundIn(text) {
        return this.#spellings.some((spelling) => text.includes(spelling));
    }
    redact(text) {
        return this.#spellings.reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text);
    }
}
/** All that leaves the step passes through this one. */
const secrets = new Redactor();


/***/ }),

/***/ 88693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lz: () => (/* binding */ allowUserNamespaces),
/* harmony export */   MX: () => (/* binding */ sudo),
/* harmony export */   rd: () => (/* binding */ dropSudo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81260);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1633);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46472);
/* harmony import */ var _runner_programs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75573);







const APPARMOR_LIMIT = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
/** If a reboot ends the process that gives sudo back, the rule lapses by itself. */
const RULE_LIFETIME_MS = 24 * 60 * 60_000;
// Runs as root. Leaving the sudo group does nothing for a running job, but a last rule beats every grant.
// A watcher takes the rule back once this job has ended, and every other that has put its pid in $jobs.
const DROP = `
set -eu
echo root
PATH=/usr/sbin:/usr/bin:/sbin:/bin
uid=$1 job=$2 expiry=$3 jobs=$4
folder=/etc/sudoers.d include=
if ! grep -Ev '^[[:space:]]*(#([^i0-9]|$)|$)' /etc/sudoers | tail -n 1 | grep -Eq '^[#@]includedir (/private)?/etc/sudoers.d/?[[:space:]]*$'; then
  folder=/etc/sudoers.codex-exec-$uid include="#includedir /etc/sudoers.codex-exec-$uid"
fi
rule=$folder/zzzz-codex-exec-$uid

mkdir -p "$folder" "$jobs"
touch "$jobs/$job"
chown -RPh "$uid" "$jobs"
write_rule() {
  echo "#$uid ALL=(ALL:ALL) $1 !ALL" > "$rule.$$" && chmod 440 "$rule.$$" && visudo -c -f "$rule.$$" >/dev/null
}
# sudo-rs has no NOTAFTER.
write_rule "NOTAFTER=$expiry" 2>/dev/null || write_rule '' || { rm "$rule.$$"; exit 1; }
mv "$rule.$$" "$rule"
if [ -n "$include" ] && ! grep -qxF "$include" /etc/sudoers; then
  [ -z "$(tail -c 1 /etc/sudoers)" ] || echo >> /etc/sudoers
  echo "$include" >> /etc/sudoers
fi

any_running() {
  for file in "$jobs"/*; do kill -0 "\${file##*/}" && return; done
  return 1
}
(
  trap '' HUP INT
  set +e
  cd /
  while kill -0 "$job" || any_running; do sleep 0.25; done
  rm -rf "$jobs" "$rule"
  [ -n "$include" ] && rmdir "$folder" && rest=$(grep -vxF "$include" /etc/sudoers) && printf '%s\\n' "$rest" > /etc/sudoers
) </dev/null >/dev/null 2>&1 &
`;
/** Runs a command through sudo, with no prompt and none of the step's variables. */
async function sudo(...args) {
    const program = (0,_runner_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .findProgram */ .Kp)('sudo');
    if (!program)
        return { exitCode: 127, stdout: '', stderr: 'sudo is not installed' };
    const env = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' };
    return (0,_actions_exec__WEBPACK_IMPORTED_MODULE_3__/* .getExecOutput */ .H)(`"${program}"`, ['-n', ...args], { silent: true, ignoreReturnCode: true, env, cwd: '/' });
}
/** Ubuntu 24.04 blocks the user namespaces that the jail and Codex's sandbox need. Only a throwaway machine is changed. */
async function allowUserNamespaces(job) {
    if (!job.hosted || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(APPARMOR_LIMIT) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(APPARMOR_LIMIT, 'utf8').trim() === '0')
        return;
    await sudo('/bin/sh', '-c', `echo 0 > ${APPARMOR_LIMIT}`);
}
/** Takes sudo from this user until the job ends. */
async function dropSudo(job) {
    const uid = process.getuid?.();
    if (!uid)
        return;
    const jobs = `/var/run/codex-exec-jobs-${uid}`;
    // If a job beside this one has dropped it, it must not come back when that one ends.
    const isDropped = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(jobs, String(job.pid)), '').then(() => true, () => false);
    const expiry = new Date(Date.now() + RULE_LIFETIME_MS).toISOString().replace(/[-:T]|\.\d+/g, '');
    const drop = await sudo('/bin/sh', '-c', DROP, 'codex-exec-drop-sudo', String(uid), String(job.pid), expiry, jobs);
    if (!drop.stdout.startsWith('root'))
        return _report_log_js__WEBPACK_IMPORTED_MODULE_5__/* .info */ .pq(isDropped ? 'sudo is dropped already.' : 'This user has no sudo to drop.');
    if (drop.exitCode !== 0 || (await sudo('true')).exitCode === 0) {
        const reason = drop.stderr.trim() || 'another rule grants it again';
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('sandbox', `sudo could not be dropped (${reason}), so Codex was not started. Correct the runner's sudoers, or use \`safety-strategy: isolate\`.`);
    }
    _report_log_js__WEBPACK_IMPORTED_MODULE_5__/* .info */ .pq('Dropped sudo for the rest of the job.');
}


/***/ }),

/***/ 21789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseJsonAs)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77934);

/** The value in `text`, if that is JSON of the given shape. */
function parseJsonAs(schema, text) {
    try {
        return valibot__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qgA(schema, JSON.parse(text));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 35991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ withoutInvisibles),
/* harmony export */   z: () => (/* binding */ withoutTerminalCodes)
/* harmony export */ });
// What is in a text, but not for a person to see.
// Node's `stripVTControlCharacters` takes seconds over one line of unfinished codes.
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes are made of them
const TERMINAL_CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;
const INVISIBLE = /[^\P{Cc}\n\t]|\p{Default_Ignorable_Code_Point}/gu;
/** Text less its colours and other codes for a terminal. */
function withoutTerminalCodes(text) {
    return text.replace(TERMINAL_CODE, '');
}
/** Text less its control and zero-width characters. Tabs and line feeds stay. */
function withoutInvisibles(text) {
    return text.replace(INVISIBLE, '');
}


/***/ }),

/***/ 42179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/** 1234567 as 1,234,567. `toLocaleString` would load ICU's data, which takes 10 ms. */
function number(value) {
    return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}
function count(value, noun) {
    return `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
}
function duration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 60)
        return `${(milliseconds / 1000).toFixed(1)} s`;
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
/** The first few items, and how many more there are. */
function some(items, most = 10) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${number(items.length - most)} more` : shown;
}
/** At most `length` UTF-16 units, with no character split. */
function clip(text, length) {
    if (text.length <= length)
        return text;
    // A plain slice would keep the whole of a large string alive.
    return Buffer.from(`${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`).toString();
}
function oneLine(text) {
    return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
function shortSha(sha) {
    return sha.slice(0, 7);
}


/***/ })

};
