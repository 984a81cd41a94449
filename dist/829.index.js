export const id = 829;
export const ids = [829];
export const modules = {

/***/ 99829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   setup: () => (/* binding */ setup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var _agent_host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19015);
/* harmony import */ var _agent_probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36475);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46472);
/* harmony import */ var _runner_platform_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30551);
/* harmony import */ var _setup_daemon_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52477);








/** Puts a `codex` on PATH that later scripts can call with no real key. */
async function setup(run, inputs) {
    const { step, report } = run;
    const { job } = step;
    const codex = await (await (0,_agent_host_js__WEBPACK_IMPORTED_MODULE_3__/* .admitWhileInstalling */ .Ee)(run, inputs)).installed;
    const terms = (0,_agent_host_js__WEBPACK_IMPORTED_MODULE_3__/* .termsFor */ .$_)(inputs, job.workspace);
    const confinement = await (0,_agent_host_js__WEBPACK_IMPORTED_MODULE_3__/* .confine */ .Do)(step, codex, terms);
    const readOnly = { permissions: { sandbox: 'read-only' }, sandbox: 'read-only', network: false };
    // Under `unsafe` the machine may have no sandbox at all, and scripts choose their own.
    if (inputs.strategy !== 'unsafe')
        await (0,_agent_probe_js__WEBPACK_IMPORTED_MODULE_4__/* .probeSandbox */ .U)(confinement, codex, readOnly, step.signal).finally(() => confinement.release());
    const gateway = inputs.access.via === 'gateway' ? await (0,_setup_daemon_js__WEBPACK_IMPORTED_MODULE_7__.startDaemon)(job, inputs.access) : undefined;
    if (gateway)
        _report_log_js__WEBPACK_IMPORTED_MODULE_5__/* .mask */ .dK(gateway.token);
    const settingsFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(step.keptFolder, 'launch.json');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(settingsFile, JSON.stringify({ codex, terms, gateway }), { mode: 0o600 });
    const bin = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(step.keptFolder, 'bin');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(bin);
    for (const [name, script] of Object.entries(_runner_platform_js__WEBPACK_IMPORTED_MODULE_6__/* .platform */ .iD.shims('codex', [process.execPath, job.entry, 'launch', settingsFile]))) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(bin, name), script, { mode: 0o755 });
    }
    _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .addPath */ .fM(bin);
    report.title = 'Codex setup';
    report.results.push('`codex` is on `PATH` for the rest of the job.');
    _report_log_js__WEBPACK_IMPORTED_MODULE_5__/* .info */ .pq(`Codex ${codex.version} is on PATH for the rest of the job.`);
    return 'success';
}


/***/ }),

/***/ 52477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serve: () => (/* binding */ serve),
/* harmony export */   startDaemon: () => (/* binding */ startDaemon)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1633);
/* harmony import */ var _gateway_gateway_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94346);
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59663);
/* harmony import */ var _runner_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62687);
/* harmony import */ var _safety_clean_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32991);
/* harmony import */ var _safety_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81455);








const NEEDED = /^((https?|no)_proxy|ACTIONS_ID_TOKEN_REQUEST_\w+)$/i;
/** Starts the gateway in a process of its own, which lasts as long as the job. Its secrets go through a pipe. */
async function startDaemon(job, settings) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => NEEDED.test(name)));
    const daemon = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, ['--disable-sigusr1', job.entry, 'serve'], {
        env: (0,_safety_clean_process_js__WEBPACK_IMPORTED_MODULE_6__/* .startupEnvironment */ .L)(),
        cwd: job.bundle,
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    });
    daemon.stdin?.end(JSON.stringify({ settings, jobPid: job.pid, env }));
    return new Promise((resolve, reject) => {
        daemon.on('message', (address) => {
            daemon.disconnect();
            daemon.unref();
            resolve(address);
        });
        daemon
            .on('error', reject)
            .on('exit', (code) => reject(new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('error', `The gateway exited with code ${code} as it started. Run the job again.`)));
    });
}
async function serve() {
    const { settings, jobPid, env } = (await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.json)(process.stdin));
    Object.assign(process.env, env);
    (0,_net_http_js__WEBPACK_IMPORTED_MODULE_4__/* .useProxyFromEnvironment */ .FS)();
    if (settings.credential.kind === 'key')
        _safety_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .secrets */ .O.add(settings.credential.key);
    // Each caller gets its failure as the reply, and the next may fare better.
    const { url, token } = await (0,_gateway_gateway_js__WEBPACK_IMPORTED_MODULE_3__/* .startGateway */ .z)(settings, {
        deadline: Number.POSITIVE_INFINITY,
        opens: Promise.resolve(),
        onFailure: () => { },
    });
    process.send?.({ url, token });
    setInterval(() => (0,_runner_process_js__WEBPACK_IMPORTED_MODULE_5__/* .isRunning */ .W_)(jobPid) || process.kill(process.pid), 250);
}


/***/ })

};
