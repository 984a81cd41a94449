export const id = 381;
export const ids = [381];
export const modules = {

/***/ 46381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   artifactName: () => (/* binding */ artifactName),
/* harmony export */   downloadFix: () => (/* binding */ downloadFix),
/* harmony export */   x: () => (/* binding */ uploadFix)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10908);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1633);
/* harmony import */ var _patch_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96316);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46472);
/* harmony import */ var _runner_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97770);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42179);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72878);









/** A patch holds the old content as well as the new, and binary files in Base85. */
const PATCH_BYTES = 3 * _patch_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MOST_BYTES */ .u;
const MANIFEST_BYTES = 4 * 2 ** 20;
function artifactName(name) {
    return `${name}-fix`;
}
/** Uploads the two files in `folder`. It replaces the artifact of an earlier attempt of the run, and no other. */
async function uploadFix(step, name, folder) {
    const clash = new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('artifact', `Another step of this run has uploaded the artifact ${artifactName(name)}. Give each \`generate-fix\` step its own \`name\`.`);
    return translated('uploaded', step.graceSignal, async () => {
        const earlier = await find(name);
        if (earlier) {
            if ((await attemptOf(step, earlier)) >= step.job.runAttempt)
                throw clash;
            await _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay.deleteArtifact(artifactName(name));
        }
        const files = [_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .PATCH_FILE */ .mO, _manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST_FILE */ .h1].map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file));
        const { id } = await _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay
            .uploadArtifact(artifactName(name), files, folder, { compressionLevel: 1 })
            .catch((error) => {
            throw /\(409\)/.test((0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)) ? clash : error;
        });
        return `${step.job.runUrl}/artifacts/${id}`;
    });
}
function downloadFix(step, name) {
    return translated('downloaded', step.signal, async () => {
        const artifact = await find(name);
        if (artifact)
            return download(step, artifact);
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('artifact', `This run has no artifact ${artifactName(name)}. Make this job \`needs:\` the one with \`mode: generate-fix\`, and give both the same \`name\`.`);
    });
}
async function find(name) {
    try {
        return (await _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay.getArtifact(artifactName(name))).artifact;
    }
    catch (error) {
        if (error instanceof _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* .ArtifactNotFoundError */ .CL)
            return undefined;
        throw error;
    }
}
/** A damaged fix counts as the first attempt's, so that a re-run can replace it. What is no fix is never replaced. */
async function attemptOf(step, artifact) {
    try {
        return (await download(step, artifact)).manifest.runAttempt;
    }
    catch (error) {
        if (!(error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR))
            throw error;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folderFor(step, artifact.id), _manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST_FILE */ .h1)) ? 1 : Number.POSITIVE_INFINITY;
    }
}
function folderFor(step, id) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(step.scratch, `artifact-${id}`);
}
async function download(step, { id, size, digest }) {
    const refuse = (problem) => new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('artifact', `The artifact ${problem}. Run the \`generate-fix\` job again.`);
    if (size > PATCH_BYTES)
        throw refuse(`has ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .number */ .ai)(size)} bytes, more than any patch within the limit of 100 MB`);
    const folder = folderFor(step, id);
    const { digestMismatch } = await _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay.downloadArtifact(id, { path: folder, expectedHash: digest });
    if (digestMismatch)
        throw refuse('does not match its digest');
    for (const [file, limit] of [
        [_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST_FILE */ .h1, MANIFEST_BYTES],
        [_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .PATCH_FILE */ .mO, PATCH_BYTES],
    ]) {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), { throwIfNoEntry: false });
        if (!stats?.isFile())
            throw refuse(`has no ${file}`);
        if (stats.size > limit)
            throw refuse(`has a ${file} of more than ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .number */ .ai)(limit)} bytes`);
    }
    const manifest = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .parseManifest */ .Ng)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST_FILE */ .h1), 'utf8'));
    return { manifest, patchFile: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .PATCH_FILE */ .mO), url: `${step.job.runUrl}/artifacts/${id}` };
}
function translated(verb, signal, work) {
    return _report_log_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM(`The artifact is being ${verb}`, () => (0,_runner_step_js__WEBPACK_IMPORTED_MODULE_5__/* .until */ .T)(signal, work()))
        .catch((error) => {
        if (error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR)
            throw error;
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('artifact', `The fix could not be ${verb}: ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}\nRun the job again.`);
    });
}


/***/ })

};
