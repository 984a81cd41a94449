export const id = 193;
export const ids = [193];
export const modules = {

/***/ 26193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   launch: () => (/* binding */ launch),
/* harmony export */   withSettings: () => (/* binding */ withSettings)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _codex_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71223);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1633);
/* harmony import */ var _runner_job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86417);
/* harmony import */ var _runner_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93098);
/* harmony import */ var _runner_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62687);
/* harmony import */ var _safety_confinement_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90745);
/* harmony import */ var _safety_environment_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(37027);
/* harmony import */ var _safety_secrets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81455);











/** The `codex` that `mode: setup` puts on PATH: the real one, confined and pointed at the gateway. */
async function launch([settingsFile = '', ...args]) {
    const { codex, terms, gateway } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(settingsFile, 'utf8'));
    for (const value of (0,_safety_environment_js__WEBPACK_IMPORTED_MODULE_10__/* .secretValues */ .VX)(process.env))
        _safety_secrets_js__WEBPACK_IMPORTED_MODULE_9__/* .secrets */ .O.add(value);
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(settingsFile), 'launch-'));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(scratch, 0o755);
    let confinement;
    try {
        const job = (0,_runner_job_js__WEBPACK_IMPORTED_MODULE_5__/* .readJob */ .c)(process.env, { local: false });
        const here = {
            ...terms,
            workingDirectory: process.cwd(),
            addedFolders: writablePaths(args, job.workspace),
            usesWorktrees: args.includes('--worktree'),
        };
        confinement = await _safety_confinement_js__WEBPACK_IMPORTED_MODULE_8__/* .Confinement */ .t.create(job, codex, here, scratch, new AbortController().signal);
        const settings = [...(0,_codex_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .ciSettings */ .c7)(), ...(gateway ? (0,_codex_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .gatewaySettings */ .Y$)(gateway.url) : [])];
        const env = gateway && (0,_safety_environment_js__WEBPACK_IMPORTED_MODULE_10__/* .gatewayEnvironment */ .er)(process.env, gateway.token);
        process.exitCode = await (0,_runner_process_js__WEBPACK_IMPORTED_MODULE_7__/* .runAttached */ .gW)(confinement.codex([codex.executable, ...withSettings(args, settings)], env));
    }
    catch (error) {
        console.error(`codex: ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        process.exitCode = 1;
    }
    finally {
        await confinement?.release();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    }
}
/** In older releases a subcommand's `-c` flags replace those before it, so ours go beside the caller's last. */
function withSettings(args, settings) {
    const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    const last = flags.findLastIndex((arg) => /^(-c|--config(=|$))/.test(arg));
    return args.toSpliced(Math.max(last, 0), 0, ...settings);
}
/** What the caller's flags tell Codex to write to, which the jail must therefore allow. */
function writablePaths(args, workspace) {
    const list = { type: 'string', multiple: true };
    const options = { 'add-dir': list, cd: { ...list, short: 'C' }, 'output-last-message': { ...list, short: 'o' } };
    const { values } = (0,node_util__WEBPACK_IMPORTED_MODULE_2__.parseArgs)({ args, options, strict: false });
    const outside = (paths = []) => paths
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(String(path)))
        .filter((path) => !(0,_runner_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)('/dev', path))
        .map(_runner_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)
        .filter((path) => !(0,_runner_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(workspace, path));
    const files = outside(values['output-last-message']);
    if (_safety_environment_js__WEBPACK_IMPORTED_MODULE_10__/* .COMMAND_FILES */ .UI.some((name) => process.env[name] && files.includes((0,_runner_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(process.env[name])))) {
        throw new Error('Codex can’t write to the runner’s command files. Redirect its output instead: codex exec … >> "$GITHUB_STEP_SUMMARY"');
    }
    for (const file of files)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, '');
    return [...outside(values['add-dir']), ...outside(values.cd), ...files];
}


/***/ })

};
