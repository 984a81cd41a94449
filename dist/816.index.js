export const id = 816;
export const ids = [816,381,910];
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


/***/ }),

/***/ 94935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K_: () => (/* binding */ isFixBranch),
/* harmony export */   k9: () => (/* binding */ fixBranch),
/* harmony export */   s9: () => (/* binding */ trailer),
/* harmony export */   uv: () => (/* binding */ isOwnCommit)
/* harmony export */ });
/* harmony import */ var _github_subject_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68127);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20011);


// Stored in users' repositories: every later release must go on reading a `v1` trailer.
const PREFIX = 'codex-fix/';
const TRAILER = /^Codex-Exec-Action: v1 tree=([0-9a-f]{40}) branch=(\S+)$/gm;
/** The same for every run that is after the same fix, so that they share one pull request. */
function fixBranch(job, name, target, number) {
    const inputs = Object.entries(job.event.inputs ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
    // A run's list of pull requests comes and goes, but its branch is the target already.
    const issue = number ?? (job.event.workflow_run ? undefined : (0,_github_subject_js__WEBPACK_IMPORTED_MODULE_0__/* .eventNumber */ .Ye)(job));
    const label = [name === 'codex' ? '' : name, target, issue]
        .join(' ')
        .replace(/[^a-z0-9]+/gi, '-')
        .slice(0, 60)
        .replace(/^-|-$/g, '');
    return `${PREFIX}${label && `${label}-`}${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(8, job.workflow, name, target, issue ?? null, inputs)}`;
}
function trailer(tree, branch) {
    return `Codex-Exec-Action: v1 tree=${tree} branch=${branch}`;
}
/** Whether `commit`, as `git cat-file` prints it, was made by the action for `branch` and has not been amended. */
function isOwnCommit(commit, branch) {
    const [, tree, madeFor] = [...commit.matchAll(TRAILER)].at(-1) ?? [];
    return madeFor === branch && commit.startsWith(`tree ${tree}\n`);
}
/** `message` is that of the branch's last commit, which tells when `branch` has given it another name. */
function isFixBranch(branch, message = '') {
    return branch.startsWith(PREFIX) || [...message.matchAll(TRAILER)].at(-1)?.[2] === branch;
}


/***/ }),

/***/ 72878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ parseManifest),
/* harmony export */   cC: () => (/* binding */ MOST_LISTED),
/* harmony export */   h1: () => (/* binding */ MANIFEST_FILE),
/* harmony export */   mO: () => (/* binding */ PATCH_FILE)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);


// Stored in users' artifacts: every later release must go on reading format 1.
const PATCH_FILE = 'codex.patch';
const MANIFEST_FILE = 'fix.json';
/** Lists of paths are for people to read, so they stop here. */
const MOST_LISTED = 200;
const objectId = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^[0-9a-f]{40}$/));
const total = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeInteger */ .Y2b(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0));
const Manifest = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    format: valibot__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    status: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['ready', 'unchanged', 'failed']),
    /** The conclusion of a failed fix. */
    failure: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** The commit that the patch applies to, and the tree that this gives. */
    commit: objectId,
    tree: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(objectId),
    title: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    description: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    verify: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ command: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), passed: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() })),
    attempts: total,
    sharedFiles: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    leftOutFiles: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    usage: valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ input: total, cachedInput: total, output: total, reasoningOutput: total }),
    runAttempt: total,
});
function parseManifest(text) {
    const refuse = (problem) => new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('artifact', `The artifact's ${MANIFEST_FILE} ${problem}`);
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (error) {
        throw refuse(`is not JSON (${(0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}). Run the \`generate-fix\` job again.`);
    }
    if (valibot__WEBPACK_IMPORTED_MODULE_1__.is(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ format: valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(2)) }), json)) {
        throw refuse(`has format ${json.format}, which is newer than this release of the action. Use the same release in both jobs.`);
    }
    const { success, output, issues } = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(Manifest, json);
    if (!success)
        throw refuse(`is not valid at \`${valibot__WEBPACK_IMPORTED_MODULE_1__/* .getDotPath */ .BuJ(issues[0]) ?? 'its top'}\`. Run the \`generate-fix\` job again.`);
    return output;
}


/***/ }),

/***/ 23611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nk: () => (/* binding */ renderDescription),
/* harmony export */   O1: () => (/* binding */ renderChanges),
/* harmony export */   Ov: () => (/* binding */ renderCaveats),
/* harmony export */   Z$: () => (/* binding */ renderAttempts)
/* harmony export */ });
/* harmony import */ var _codex_usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94144);
/* harmony import */ var _patch_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45762);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _report_sanitise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76158);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42179);





const MOST_ROWS = 200;
function renderChanges(changes) {
    const rows = changes.slice(0, MOST_ROWS).map(({ path, status }) => [(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_patch_git_js__WEBPACK_IMPORTED_MODULE_1__/* .readable */ .HD)(path)), status]);
    const list = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['File', 'Change'], rows), changes.length > MOST_ROWS && `And ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(changes.length - MOST_ROWS)} more.`);
    return changes.length > 15 ? (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .details */ .zH)((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(changes.length, 'changed file'), list) : list;
}
function renderAttempts(outcomes) {
    return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Attempt', 'Result'], outcomes.map((outcome, index) => [String(index + 1), outcome]));
}
function renderCaveats({ sharedFiles, leftOutFiles }) {
    const list = (paths) => (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)(paths.map((path) => (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)(path)), 15);
    const caveats = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(sharedFiles.length > 0 &&
        `Also changed by an earlier step or by \`verify\`, and included whole: ${list(sharedFiles)}.`, leftOutFiles.length > 0 && `Changed in the job, but not by Codex, and so left out: ${list(leftOutFiles)}.`);
    return caveats !== '' && (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .alert */ .xE)('NOTE', caveats);
}
/** The description of the pull request. All of `manifest` is outside text. `parent` is the commit that the fix is on. */
async function renderDescription(manifest, parent, runUrl) {
    const { verify, commit, attempts, usage } = manifest;
    const isOneLine = verify && !verify.command.includes('\n') && verify.command.length <= 100;
    const verdict = verify
        ? (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(`✅ ${isOneLine ? (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)(verify.command) : 'This command'} passed with this change on ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(commit)}.`, !isOneLine && (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(verify.command, 2_000), 'sh'))
        : `⚠️ No \`verify\` command was run on this change, which was made on ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(commit)}.`;
    return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(await (0,_report_sanitise_js__WEBPACK_IMPORTED_MODULE_3__/* .sanitise */ .t)(manifest.description, 40_000), '---', verdict, parent !== commit && `It was then moved to ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(parent)} by a three-way merge, and not run there.`, renderCaveats(manifest), (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)('Written by Codex', (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(attempts, 'attempt'), (0,_codex_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .describeUsage */ .P_)(usage), `[run](${runUrl})`));
}


/***/ }),

/***/ 6505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RO: () => (/* binding */ isAboutFixBranch),
/* harmony export */   nP: () => (/* binding */ requireCheckoutOf),
/* harmony export */   u1: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);
/* harmony import */ var _github_github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53264);
/* harmony import */ var _github_subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68127);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42179);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94935);





async function resolveTarget(github, base) {
    const fromEvent = await targetOfEvent(github);
    const trigger = fromEvent && { branch: fromEvent.branch, commit: fromEvent.commits[0] ?? '' };
    if (base && base !== fromEvent?.branch)
        return { branch: base, commits: [], isPullRequest: false, ref: base, trigger };
    if (fromEvent)
        return { ...fromEvent, trigger };
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('target', `This run is about ${github.job.event.workflow_run?.head_branch ?? github.job.ref}, which is a tag or otherwise not a branch, so there is nothing to open a pull request against. Set \`base\` in both jobs, and check that branch out.`);
}
async function targetOfEvent(github) {
    const { event, eventName, repository, ref, sha } = github.job;
    function refuseFork(origin) {
        if (origin?.full_name.toLowerCase() === repository.toLowerCase())
            return;
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('target', `This run is about a branch of the fork ${origin?.full_name ?? '(deleted)'}, where a fix can't be pushed. Skip the job with an \`if:\` that compares the head repository with \`github.repository\`.`);
    }
    if (event.workflow_run) {
        const { head_branch, head_sha, head_repository } = event.workflow_run;
        refuseFork(head_repository);
        // For a tag's run, `head_branch` is the tag.
        const isBranch = head_branch && (await branchTip(github, head_branch));
        if (isBranch)
            return {
                branch: head_branch,
                commits: [head_sha],
                isPullRequest: false,
                ref: '${{ github.event.workflow_run.head_sha }}',
            };
        return undefined;
    }
    const fetched = !event.pull_request && event.issue?.pull_request ? await (0,_github_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .getPullRequest */ .T9)(github, event.issue.number) : undefined;
    const pull = event.pull_request ?? fetched;
    if (pull) {
        refuseFork(pull.head.repo);
        const mergeCommit = fetched?.merge_commit_sha ?? (ref === `refs/pull/${pull.number}/merge` ? sha : undefined);
        return {
            branch: pull.head.ref,
            commits: [pull.head.sha, ...(mergeCommit ? [mergeCommit] : [])],
            isPullRequest: true,
            ref: `refs/pull/${pull.number}/head`,
        };
    }
    const branch = eventName === 'merge_group' ? undefined : /^refs\/heads\/(.+)/.exec(ref)?.[1];
    return branch ? { branch, commits: [sha], isPullRequest: false, ref: branch } : undefined;
}
/** A run that a fix branch started must make no fix, not even for `base`: each would start the next. */
async function isAboutFixBranch(github, { branch, trigger }, checkout) {
    if ((0,_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixBranch */ .K_)(branch, checkout.message))
        return true;
    if (!trigger)
        return false;
    if (trigger.commit === checkout.head)
        return (0,_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixBranch */ .K_)(trigger.branch, checkout.message);
    const { data } = await github.call([`read the last commit of ${trigger.branch}`, 'contents: read'], ({ rest }) => rest.repos.listCommits({ ...github.job.repo, sha: trigger.commit, per_page: 1 }));
    return (0,_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixBranch */ .K_)(trigger.branch, data[0]?.commit.message);
}
/** A fix of other code would be a wrong fix. Being in the branch's history is not enough: the default branch often is. */
async function requireCheckoutOf(github, { branch, commits, ref }, { head, remoteTips }) {
    if (commits.includes(head) || remoteTips.get(branch) === head || (await branchTip(github, branch)) === head)
        return;
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('target', `The fix is for the branch ${branch}, but ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(head)} is checked out, which is not its commit. Give actions/checkout \`ref: ${ref}\`, and commit nothing before this step.`);
}
async function branchTip(github, branch) {
    const response = await github
        .call([`look up the branch ${branch}`, 'contents: read'], ({ rest }) => rest.git.getRef({ ...github.job.repo, ref: `heads/${branch}` }))
        .catch((0,_github_github_js__WEBPACK_IMPORTED_MODULE_1__/* .absentOn */ .hk)(404));
    return response?.data.object.sha;
}


/***/ }),

/***/ 68127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AM: () => (/* binding */ commentScope),
/* harmony export */   Bw: () => (/* binding */ requireNumber),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   SO: () => (/* binding */ atTrigger),
/* harmony export */   T9: () => (/* binding */ getPullRequest),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   Ye: () => (/* binding */ eventNumber),
/* harmony export */   af: () => (/* binding */ listReviews),
/* harmony export */   fg: () => (/* binding */ listComments)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);

/** The pull request or issue that the event is about. */
function eventNumber({ event }) {
    // A run also lists the pull requests that forks have opened for themselves from its branch.
    const id = event.repository?.id;
    const own = event.workflow_run?.pull_requests?.find(({ base }) => !id || (base?.repo?.id ?? id) === id);
    return event.pull_request?.number ?? event.issue?.number ?? own?.number;
}
/** An issue or pull request as it was at the trigger, if the event is about it. */
function atTrigger({ event }, number) {
    return [event.pull_request, event.issue].find((subject) => subject?.number === number);
}
function requireNumber(job, chosen, user, kind) {
    const isPlainIssue = job.event.issue !== undefined && !job.event.issue.pull_request;
    const number = chosen ?? (kind === 'pull request' && isPlainIssue ? undefined : eventNumber(job));
    if (number)
        return number;
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('invalid-input', `${user} needs ${kind === 'issue' ? 'an' : 'a'} ${kind}, and this \`${job.eventName || 'local'}\` event has none. Set \`number\`, or use another trigger.`);
}
async function getPullRequest(github, pull_number) {
    const { data } = await github.call([`read pull request #${pull_number}`, 'pull-requests: read'], ({ rest }) => rest.pulls.get({ ...github.job.repo, pull_number }));
    return data;
}
/** GitHub files a pull request's comments under issues, but checks the permission for pull requests. */
function commentScope({ event }) {
    return event.issue && !event.issue.pull_request ? 'issues' : 'pull-requests';
}
function listComments(github, issue_number, scope = commentScope(github.job)) {
    return github.call([`read the comments on #${issue_number}`, `${scope}: read`], (octokit) => octokit.paginate(octokit.rest.issues.listComments, { ...github.job.repo, issue_number, per_page: 100 }));
}
function listReviews(github, pull_number) {
    return github.call([`read the reviews of #${pull_number}`, 'pull-requests: read'], (octokit) => octokit.paginate(octokit.rest.pulls.listReviews, { ...github.job.repo, pull_number, per_page: 100 }));
}
/** How `head` stands to `base`: `ahead`, `behind`, `diverged` or `identical`. */
async function compare(github, base, head, paging = { per_page: 1, page: 1 }) {
    const { data } = await github.call([`compare ${base} with ${head}`, 'contents: read'], ({ rest }) => rest.repos.compareCommitsWithBasehead({ ...github.job.repo, basehead: `${base}...${head}`, ...paging }));
    return data;
}
function isAncestor({ status }) {
    return status === 'ahead' || status === 'identical';
}


/***/ }),

/***/ 71816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  generateFix: () => (/* binding */ generateFix)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agent/agent.ts + 2 modules
var agent = __webpack_require__(69097);
// EXTERNAL MODULE: ./src/agent/comment.ts
var comment = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/agent/data.ts
var agent_data = __webpack_require__(48177);
// EXTERNAL MODULE: ./src/agent/host.ts + 3 modules
var host = __webpack_require__(19015);
// EXTERNAL MODULE: ./src/agent/message.ts + 1 modules
var agent_message = __webpack_require__(15599);
// EXTERNAL MODULE: ./src/codex/prompt.ts
var codex_prompt = __webpack_require__(15445);
// EXTERNAL MODULE: ./src/failure.ts
var src_failure = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/patch/policy.ts
var policy = __webpack_require__(99910);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
;// CONCATENATED MODULE: ./src/fix/prompts.ts



const TITLE_LENGTH = 120;
const DESCRIPTION_LENGTH = 100_000;
const REPLY_AGAIN = 'Then reply in the same form as before, a title and a description, for the whole change and not only this last step.';
function firstPrompt(task, verify, protectedPaths) {
    const rules = [
        'The changes that you leave in the work tree become a pull request. Do not commit, push or open one yourself, and remove any scratch files.',
        `A change is refused if it touches these paths, in any folder (a leading ! lifts a rule): ${(0,policy.protectedGlobs)(protectedPaths).join(', ')}. So is one that adds a secret, a link that leaves the repository, a submodule or a Git LFS file.`,
        verify &&
            `When you finish, this command is run and has to pass. Fix the cause: do not weaken or skip what it checks.\n\n${verify}`,
        'Your final message is used as it is. Its first line is the title of the pull request and of its commit: imperative, under 72 characters, with no Markdown. After a blank line comes the description, in Markdown: what was wrong, what you changed, and anything a reviewer should check. If nothing needs changing, change nothing and say why.',
    ];
    return [task.trimEnd(), '# How your work is used', ...rules.filter(Boolean)].join('\n\n');
}
function verifyFailedPrompt(verify, { exitCode, output, offline }) {
    const network = offline ? ' It ran with no network.' : '';
    const instructions = `\`${verify}\` failed on your change, with exit code ${exitCode}.${network} Find the cause and fix it. ${REPLY_AGAIN}`;
    return (0,codex_prompt/* composePrompt */.lm)(instructions, [{ source: 'the end of its output', text: output }]);
}
function breachPrompt(breaches) {
    return (0,codex_prompt/* composePrompt */.lm)(`Your change was refused. Undo the parts named below, and finish the task without them. ${REPLY_AGAIN}`, [{ source: 'the reasons', text: breaches.join('\n') }]);
}
/** The title and the description in a final message, which does not always have the form that was asked for. */
function splitReply(message) {
    const [first = '', ...rest] = message.trim().split('\n');
    const line = (0,wording/* oneLine */.TN)(first)
        .replace(/^#+ /, '')
        .replace(/^(\*\*title(:\*\*|\*\*:)|title:) /i, '')
        .replace(/^\*\*(?:title: )?((?:(?!\*\*).)+)\*\*$/i, '$1');
    const isTitle = line.length <= TITLE_LENGTH && /^[^`~]|^`[^`]/.test(line);
    const title = isTitle ? line : (0,wording/* clip */.$Q)(/^[^`~].*?(?=\. |$)/.exec(line)?.[0] ?? '', TITLE_LENGTH);
    return { title, description: (0,wording/* clip */.$Q)((isTitle ? rest.join('\n') : message).trim(), DESCRIPTION_LENGTH) };
}

// EXTERNAL MODULE: ./src/agent/probe.ts
var probe = __webpack_require__(36475);
// EXTERNAL MODULE: ./src/report/transcript.ts
var report_transcript = __webpack_require__(5554);
// EXTERNAL MODULE: ./src/runner/platform.ts
var platform = __webpack_require__(30551);
// EXTERNAL MODULE: ./src/runner/process.ts
var runner_process = __webpack_require__(62687);
// EXTERNAL MODULE: ./src/safety/secrets.ts
var secrets = __webpack_require__(81455);
// EXTERNAL MODULE: ./src/text/unseen.ts
var unseen = __webpack_require__(35991);
;// CONCATENATED MODULE: ./src/fix/verify.ts







const TAIL_LENGTH = 20_000;
/** More is kept than is shown, so that a secret on the edge is whole when it is redacted. */
const KEPT_BYTES = 8 * TAIL_LENGTH;
/** Runs `verify`, which runs the agent's code, with no more rights than the agent has. */
async function runVerify(agent, inputs, script, signal) {
    const { confinement, codex, transcript } = agent;
    const isConfined = inputs.strategy !== 'unsafe';
    const shell = platform/* platform */.iD.shell(script);
    const argv = isConfined && !confinement.isJailed ? (0,probe/* sandboxed */.d)(codex, inputs, shell) : shell;
    const offline = isConfined && !inputs.network;
    const chunks = [];
    let size = 0;
    function keep(chunk) {
        chunks.push(chunk);
        size += chunk.length;
        while (size - (chunks[0]?.length ?? 0) > KEPT_BYTES)
            size -= chunks.shift()?.length ?? 0;
    }
    let exitCode;
    let output;
    try {
        exitCode = await transcript.during('`verify`', () => (0,runner_process/* run */.eF)(confinement.likeAgent(argv, { offline }), { signal, onStdout: keep, onStderr: keep }));
    }
    finally {
        confinement.removePlanted();
        output = secrets/* secrets */.O
            .redact((0,unseen/* withoutTerminalCodes */.z)(Buffer.concat(chunks).toString()))
            .slice(-TAIL_LENGTH)
            .toWellFormed();
        log/* group */.Os(`verify: ${script} (${exitCode === undefined ? 'stopped' : `exit ${exitCode}`})`, (0,report_transcript/* excerpt */.K)(output, 0, 200));
    }
    return { exitCode, output, offline };
}

;// CONCATENATED MODULE: ./src/fix/attempts.ts






const NO_NETWORK = ' It ran with no network, so `services:` and registries were out of its reach: if it needs them, set `network: true`, with no `permission-profile`.';
/** Asks Codex again, in the same thread, until its change passes policy and `verify`. */
class Attempts {
    /** How each attempt ended. */
    outcomes = [];
    message = '';
    verified = false;
    #agent;
    #recorder;
    #inputs;
    #signal;
    constructor(agent, recorder, inputs, signal) {
        this.#agent = agent;
        this.#recorder = recorder;
        this.#inputs = inputs;
        this.#signal = signal;
    }
    /** Throws if no attempt passes. The recorder then still has the last one. */
    async run(prompt) {
        const { maxAttempts, verify } = this.#inputs;
        await this.#recorder.snapshot('others');
        let setback;
        for (let index = 0; index < maxAttempts; index++) {
            log/* info */.pq(`Attempt ${index + 1} of ${maxAttempts}`);
            this.outcomes[index] = '❌ Cut short';
            const changed = await this.#turn(setback?.feedback ?? prompt);
            if (setback && !changed) {
                this.outcomes[index] = '❌ Changed nothing more';
                break;
            }
            setback = await this.#check();
            this.outcomes[index] = setback ? `❌ ${setback.summary}` : `✅ ${verify ? '`verify` passed' : 'Done'}`;
            if (!setback)
                return;
            if (!changed)
                break;
        }
        if (setback)
            throw new src_failure/* Failure */.HR(setback.failure.conclusion, `No fix passed in ${(0,wording/* count */.U9)(this.outcomes.length, 'attempt')}. ${setback.failure.message}`);
    }
    async #turn(prompt) {
        try {
            this.message = await this.#agent.ask(prompt);
        }
        catch (error) {
            await this.#recorder.snapshot('codex');
            throw error;
        }
        return this.#recorder.snapshot('codex');
    }
    async #check() {
        const { verify } = this.#inputs;
        const patch = await this.#recorder.patch();
        const breach = await this.#checkPolicy(patch);
        if (breach || !verify)
            return breach;
        const verification = await runVerify(this.#agent, this.#inputs, verify, this.#signal);
        const verifyChangedFiles = await this.#recorder.snapshot('others');
        this.verified = verification.exitCode === 0;
        if (this.verified)
            return verifyChangedFiles ? this.#checkPolicy(await this.#recorder.patch()) : undefined;
        const { exitCode, offline } = verification;
        return {
            summary: `\`verify\` exited with ${exitCode}`,
            feedback: verifyFailedPrompt(verify, verification),
            failure: new src_failure/* Failure */.HR('verify', `\`verify\` exited with ${exitCode}, and the log has its output.${offline ? NO_NETWORK : ''} Give Codex more to go on, or raise \`max-attempts\`.`),
        };
    }
    async #checkPolicy(patch) {
        const { git, head } = this.#recorder;
        const breaches = await (0,policy.checkPolicy)(git, { from: head, to: patch.tree, changes: patch.changes }, this.#inputs.protectedPaths);
        if (patch.unrecorded.length > 0)
            breaches.push(`Git can't record part of it: ${patch.unrecorded.slice(0, 5).join('; ')}.`);
        if (breaches.length === 0)
            return undefined;
        this.verified = false;
        log/* info */.pq(`The change was refused:\n${breaches.join('\n')}`);
        return {
            summary: 'Refused by policy',
            feedback: breachPrompt(breaches),
            failure: new src_failure/* Failure */.HR('policy', `The change was refused by the policy of \`generate-fix\`. ${breaches.join(' ')} To allow a protected path, add \`!path\` to \`protected-paths\` in both jobs.`),
        };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/codex/usage.ts
var usage = __webpack_require__(94144);
// EXTERNAL MODULE: ./src/patch/git.ts
var patch_git = __webpack_require__(45762);
// EXTERNAL MODULE: ./src/patch/secret-scan.ts
var secret_scan = __webpack_require__(90812);
// EXTERNAL MODULE: ./src/fix/artifact.ts
var artifact = __webpack_require__(46381);
// EXTERNAL MODULE: ./src/fix/manifest.ts
var fix_manifest = __webpack_require__(72878);
// EXTERNAL MODULE: ./src/fix/render.ts
var render = __webpack_require__(23611);
;// CONCATENATED MODULE: ./src/fix/handover.ts












/** Writes `codex.patch` and `fix.json`, uploads them and sets the outputs. With no `recorder`, Codex never ran. */
async function handOver({ step, report }, name, facts, recorder) {
    const folder = (0,external_node_path_.join)(step.keptFolder, 'fix');
    const patchFile = (0,external_node_path_.join)(folder, fix_manifest/* PATCH_FILE */.mO);
    (0,external_node_fs_.mkdirSync)(folder);
    (0,external_node_fs_.writeFileSync)(patchFile, '');
    const patch = await recorder?.patch();
    const changes = patch?.changes ?? [];
    let tree = null;
    if (recorder && patch && changes.length > 0) {
        report.results.push((0,render/* renderChanges */.O1)(changes));
        // A fix that passed has been through policy. A failed one is uploaded for a person to read, if that is harmless.
        const objection = facts.failure && (await objectionTo(recorder, patch.tree, changes));
        if (objection)
            log/* info */.pq(`The patch is not uploaded. ${objection}`);
        else {
            await recorder.write(patch, patchFile);
            tree = patch.tree;
        }
    }
    const manifest = {
        format: 1,
        status: facts.failure ? 'failed' : tree ? 'ready' : 'unchanged',
        failure: null,
        tree,
        title: '',
        description: '',
        verify: null,
        attempts: 0,
        usage: usage/* NO_USAGE */.yJ,
        ...facts,
        sharedFiles: patch?.shared.slice(0, fix_manifest/* MOST_LISTED */.cC) ?? [],
        leftOutFiles: patch?.leftOut.slice(0, fix_manifest/* MOST_LISTED */.cC) ?? [],
        runAttempt: step.job.runAttempt,
    };
    // An object id is no secret, even if a variable with a secret's name holds it.
    const isText = (key, value) => typeof value === 'string' && key !== 'commit' && key !== 'tree';
    const redacted = JSON.stringify(manifest, (key, value) => (isText(key, value) ? secrets/* secrets */.O.redact(value) : value), 2);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, fix_manifest/* MANIFEST_FILE */.h1), `${redacted}\n`);
    const caveats = tree && (0,render/* renderCaveats */.Ov)(manifest);
    if (caveats)
        report.results.push(caveats);
    const changedFiles = JSON.stringify(changes.map(({ path }) => (0,patch_git/* readable */.HD)(path)));
    const fits = Buffer.byteLength(changedFiles) <= agent_message/* OUTPUT_BYTES */.wd / 2;
    if (!fits)
        log/* warning */.$e('The list of changed files is too long for an output, so `changed-files` is not set. `git apply --numstat` on `patch-file` gives it.');
    report.set({ 'has-patch': false, 'changed-files': fits ? changedFiles : undefined, 'patch-file': patchFile });
    if (!step.job.local)
        report.facts.push(`[artifact](${await (0,artifact/* uploadFix */.x)(step, name, folder)})`);
    report.set({ 'has-patch': manifest.status === 'ready' });
}
async function objectionTo({ git, head }, tree, changes) {
    const tooLarge = await (0,policy.checkSize)(git, changes);
    if (tooLarge)
        return tooLarge;
    const holdsSecret = (await (0,secret_scan/* findSecrets */.d)(git, head, tree)).some((finding) => finding.endsWith(`(${secret_scan/* KNOWN_SECRET */.B})`));
    return holdsSecret
        ? `It holds ${secret_scan/* KNOWN_SECRET */.B}, and anyone who can read the repository can read its artifacts.`
        : undefined;
}

// EXTERNAL MODULE: ./src/fix/target.ts
var fix_target = __webpack_require__(6505);
// EXTERNAL MODULE: ./src/runner/paths.ts
var paths = __webpack_require__(93098);
// EXTERNAL MODULE: ./src/safety/environment.ts
var environment = __webpack_require__(37027);
;// CONCATENATED MODULE: ./src/patch/checkout.ts






async function inspectCheckout(workingDirectory, signal) {
    const root = (0,paths/* repositoryRoot */.Hn)(workingDirectory);
    if (!root)
        throw new src_failure/* Failure */.HR('invalid-input', `\`mode: generate-fix\` needs a git repository, and ${workingDirectory} is in none. Run actions/checkout first, with git installed.`);
    const ordinary = (0,environment/* childEnvironment */.Qc)(process.env, [], secrets/* secrets */.O).env;
    // Named outright, because git won't find a checkout that belongs to another user, as in a container job.
    const git = new patch_git/* Git */.TU((argv, env) => ({
        // An earlier agent may have made this repository, and named a program to run in its config.
        argv: argv.toSpliced(1, 0, '-c', 'core.fsmonitor=false'),
        env: { ...ordinary, ...env, GIT_DIR: (0,external_node_path_.resolve)(root, '.git'), GIT_WORK_TREE: root },
        cwd: root,
    }), signal);
    const [located, message, remoteTips, config] = await Promise.all([
        git.attempt([
            'rev-parse',
            '--git-path',
            'index',
            '--git-path',
            'objects',
            '--git-path',
            'info/exclude',
            '--verify',
            'HEAD',
        ]),
        git.attempt(['cat-file', 'commit', 'HEAD']),
        (0,patch_git/* tipsUnder */.Bl)(git, 'refs/remotes/origin/'),
        git.attempt(['config', '--get-regexp', '^core\\.(filemode|symlinks|ignorecase|precomposeunicode|eol|autocrlf)$']),
    ]);
    if (located.exitCode !== 0)
        throw new src_failure/* Failure */.HR('invalid-input', `The repository in ${root} has no commit checked out. Run actions/checkout first.`);
    const [index = '', objects = '', exclude = '', head = ''] = (0,patch_git/* readable */.HD)(located.stdout).trim().split('\n');
    const settings = new Map(config.stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => line.split(' ', 2)));
    // The setting counts only if it shaped this checkout. Otherwise it would rewrite line ends that the agent meant.
    if (settings.has('core.autocrlf') && !/^i\/lf +w\/crlf +attr\/ /m.test(await git.run(['ls-files', '--eol'])))
        settings.delete('core.autocrlf');
    return {
        root,
        head,
        remoteTips,
        message: (0,patch_git/* readable */.HD)(message.stdout),
        index: (0,external_node_path_.resolve)(root, index),
        objects: (0,external_node_path_.resolve)(root, objects),
        exclude: (0,external_node_path_.resolve)(root, exclude),
        settings: [...settings].map(([name, value = 'true']) => `${name.slice('core.'.length)} = ${value}`),
    };
}

// EXTERNAL MODULE: ./src/runner/listing.ts
var listing = __webpack_require__(98642);
;// CONCATENATED MODULE: ./src/patch/ignored.ts


const LIST_IGNORED = ['ls-files', '-z', '--ignored', '--exclude-standard'];
/** Keeps a change to `.gitignore` from putting files in the patch that do not belong there. */
class IgnoredFiles {
    #git;
    #root;
    /** A folder ends in a slash. */
    #paths = new Set();
    #surveyedAt = 0;
    constructor(git, root) {
        this.#git = git;
        this.#root = root;
    }
    /** Notes what is ignored before a turn. */
    async survey() {
        this.#surveyedAt = Date.now();
        this.#paths = new Set((0,patch_git/* fields */.OA)(await this.#git.run([...LIST_IGNORED, '--others', '--directory'])));
    }
    /** Whether a file is new only to git, because the rule that hid it is gone. */
    wasLyingAbout({ path, status }) {
        if (status !== 'added')
            return false;
        const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
        if (![path, ...folders].some((name) => this.#paths.has(name)))
            return false;
        const file = Buffer.concat([Buffer.from(`${this.#root}/`), Buffer.from(path, 'latin1')]);
        return ((0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.ctimeMs ?? 0) < this.#surveyedAt;
    }
    /** An earlier snapshot may have added files that are ignored now. `sinceHead` tells them from tracked ones. */
    async dropFromIndex(sinceHead) {
        const ignored = new Set((0,patch_git/* fields */.OA)(await this.#git.run([...LIST_IGNORED, '--cached'])));
        const input = sinceHead.flatMap(({ path, status }) => status === 'added' && ignored.has(path) ? [`${path}\0`] : []);
        await this.#git.run(['update-index', '--force-remove', '-z', '--stdin'], { input: input.join('') });
    }
}

// EXTERNAL MODULE: ./src/patch/store.ts
var patch_store = __webpack_require__(4343);
;// CONCATENATED MODULE: ./src/patch/recorder.ts






/**
 * Tells Codex's changes from all others by snapshots of the work tree around each turn. It works in a repository
 * of its own that borrows the checkout's objects, so the user's index and HEAD, and their config, play no part.
 */
class Recorder {
    git;
    head;
    #store;
    #ignored;
    #hasSubmodules;
    #byCodex = new Set();
    #byOthers = new Set();
    #first;
    #latest;
    #complaints = new Set();
    #unrecorded = [];
    constructor(checkout, { store, ignored, confine, mayEnterNested, signal }) {
        (0,patch_store/* createStore */.y)(store, checkout.settings);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(store, 'objects/info/alternates'), `${checkout.objects}\n`);
        // Git rereads a file as recent as the index, so a copy with a new time would miss edits made just after checkout.
        const shared = (0,listing/* listFolder */.b)((0,external_node_path_.dirname)(checkout.index)).filter(({ name }) => name.startsWith('sharedindex.'));
        const copies = [
            { path: checkout.index, name: 'index' },
            { path: checkout.exclude, name: 'info/exclude' },
            ...shared,
        ];
        for (const { path, name } of copies)
            if ((0,external_node_fs_.existsSync)(path))
                (0,external_node_fs_.cpSync)(path, (0,external_node_path_.join)(store, name), { preserveTimestamps: true });
        (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(store, 'info/exclude'), ignored.map((path) => `\n/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`).join(''));
        const repository = {
            ...patch_git/* NO_USER_CONFIG */.tn,
            ...(!mayEnterNested && { GIT_EXEC_PATH: withIdleGit((0,external_node_path_.join)(store, 'programs')) }),
            PATH: process.env.PATH,
            GIT_DIR: store,
            GIT_WORK_TREE: checkout.root,
        };
        this.git = new patch_git/* Git */.TU((argv, env) => confine({ argv, env: { ...repository, ...env }, cwd: checkout.root }), signal);
        this.head = this.#latest = checkout.head;
        this.#store = store;
        this.#ignored = new IgnoredFiles(this.git, checkout.root);
        this.#hasSubmodules = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.root, '.gitmodules'));
    }
    /** Credits what has changed since the last snapshot, and says whether anything has. */
    async snapshot(author) {
        if (!this.#first)
            await this.#forgetAssumptions();
        const [complaints] = await Promise.all([this.#addAll(), author === 'others' && this.#ignored.survey()]);
        const fresh = author === 'codex' ? [...complaints].filter((line) => !this.#complaints.has(line)) : [];
        this.#unrecorded = [...this.#unrecorded.filter((line) => complaints.has(line)), ...fresh];
        this.#complaints = complaints;
        const written = await this.#writeTree();
        const rulesChanged = written.changes.some(({ path }) => /(^|\/)\.gitignore$/.test(path));
        if (rulesChanged)
            await this.#ignored.dropFromIndex(await (0,patch_git/* changesBetween */.iv)(this.git, this.head, written.tree));
        const { tree, changes } = rulesChanged ? await this.#writeTree() : written;
        for (const change of changes) {
            if (author === 'codex' && !this.#ignored.wasLyingAbout(change))
                this.#byCodex.add(change.path);
            else
                this.#byOthers.add(change.path);
        }
        this.#first ??= tree;
        this.#latest = tree;
        return changes.length > 0 || fresh.length > 0;
    }
    /** The paths that Codex changed, as they stand in the last snapshot. */
    async patch() {
        const [all, sinceStart] = await Promise.all([this.head, this.#first ?? this.head].map((from) => (0,patch_git/* changesBetween */.iv)(this.git, from, this.#latest)));
        const stillChanged = new Set(sinceStart?.map(({ path }) => path));
        const isCodexs = ({ path }) => this.#byCodex.has(path) && stillChanged.has(path);
        const { own = [], others = [] } = Object.groupBy(all ?? [], (change) => (isCodexs(change) ? 'own' : 'others'));
        const tree = others.length === 0 ? this.#latest : await this.#treeWith(own);
        return {
            tree,
            changes: others.length === 0 ? own : await (0,patch_git/* changesBetween */.iv)(this.git, this.head, tree),
            shared: own.filter(({ path }) => this.#byOthers.has(path)).map(({ path }) => (0,patch_git/* readable */.HD)(path)),
            leftOut: others.filter(({ status }) => status !== 'added').map(({ path }) => (0,patch_git/* readable */.HD)(path)),
            unrecorded: this.#unrecorded,
        };
    }
    async write({ tree, changes }, file) {
        (0,external_node_fs_.writeFileSync)(file, '');
        const args = ['diff-tree', '-r', '--patch', '--binary', '--full-index', '--find-renames', this.head, tree];
        await this.git.run(args, { onStdout: (chunk) => (0,external_node_fs_.appendFileSync)(file, chunk) });
        if (!changes.some(({ path }) => path.includes(' /')))
            return;
        // `git apply` may fail to split a header whose folder ends in a space, unless the names are in quotes.
        const header = /(?<=^|\n)diff --git a\/(.* \/.*) b\/\1\n/g;
        (0,external_node_fs_.writeFileSync)(file, (0,external_node_fs_.readFileSync)(file, 'latin1').replace(header, 'diff --git "a/$1" "b/$1"\n'), 'latin1');
    }
    /** Git would not look at a file that is marked `assume-unchanged`. */
    async #forgetAssumptions() {
        const input = (await this.git.run(['ls-files', '-v', '-z'])).match(/(?<=(?:^|\0)[a-z] )[^\0]*\0/g)?.join('');
        if (input)
            await this.git.run(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { input });
    }
    /** Returns what could not be added. */
    async #addAll() {
        const { exitCode, stderr } = await this.git.attempt(['add', '--all', '--sparse', '--ignore-errors']);
        if (exitCode > 1)
            throw new Error(`git add failed: ${stderr}`);
        // Git says nothing of an edit inside a submodule, which `verify` would see and the patch would lack.
        const rest = this.#hasSubmodules ? await this.git.run(['diff-files', '-z', '--ignore-submodules=untracked']) : '';
        return new Set([
            ...stderr.split('\n').filter((line) => line.startsWith('error: ')),
            ...[...rest.matchAll(/:160000 [^\0]*\0([^\0]*)\0/g)].map(([, path = '']) => `files inside the submodule ${(0,patch_git/* readable */.HD)(path)} were changed`),
        ]);
    }
    async #writeTree() {
        const tree = await this.git.run(['write-tree', '--missing-ok']);
        return { tree, changes: await (0,patch_git/* changesBetween */.iv)(this.git, this.#latest, tree) };
    }
    async #treeWith(changes) {
        const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(this.#store, 'patch-index') };
        await this.git.run(['read-tree', this.head], { env });
        const input = changes.map(({ newMode, newId, path }) => `${newMode} ${newId}\t${path}\0`).join('');
        await this.git.run(['update-index', '-z', '--index-info'], { env, input });
        return this.git.run(['write-tree', '--missing-ok'], { env });
    }
}
/** A folder whose `git` does nothing. The recorder's own commands are all built in, and start no other. */
function withIdleGit(folder) {
    (0,external_node_fs_.mkdirSync)(folder);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'git'), '#!/bin/sh\n', { mode: 0o755 });
    return folder;
}

;// CONCATENATED MODULE: ./src/modes/generate-fix.ts

















/** Has Codex change the checkout until `verify` passes, and uploads that change for `open-pr`. */
async function generateFix(run, inputs) {
    const { step, report } = run;
    report.title = 'Codex fix';
    report.set({ 'has-patch': false });
    const { installed } = await (0,host/* admitWhileInstalling */.Ee)(run, inputs);
    return (0,comment/* withComment */.y)(run, inputs, async () => {
        const checkout = await inspectCheckout(inputs.workingDirectory, step.signal);
        const instructions = firstPrompt(inputs.prompt, inputs.verify, inputs.protectedPaths);
        const data = (step.job.local || (await isWorthFixing(run, inputs, checkout))) && (await (0,agent_data/* gatherData */.kE)(run, inputs, instructions));
        if (!data) {
            await handOver(run, inputs.name, { commit: checkout.head });
            return undefined;
        }
        const message = await (0,agent/* withAgent */.I)(run, inputs, await installed, (agent) => fix(run, inputs, agent, checkout, (0,codex_prompt/* composePrompt */.lm)(instructions, data)));
        const rendered = await (0,agent_message/* renderMessage */.e4)(message);
        report.results.unshift(rendered);
        (0,agent_message/* deliverMessage */.fZ)(report, message, inputs.outputFile);
        return rendered;
    });
}
async function isWorthFixing({ github, report }, { base }, checkout) {
    const target = await (0,fix_target/* resolveTarget */.u1)(github, base);
    if (await (0,fix_target/* isAboutFixBranch */.RO)(github, target, checkout)) {
        const reason = 'This run is about one of the action’s own fix branches. Fixes never stack, so Codex was not started.';
        log/* info */.pq(reason);
        report.results.push(reason);
        return false;
    }
    await (0,fix_target/* requireCheckoutOf */.nP)(github, target, checkout);
    return true;
}
async function fix(run, inputs, agent, checkout, prompt) {
    const { step, report } = run;
    const store = (0,external_node_path_.join)(step.scratch, 'snapshots');
    const ignored = (0,paths/* isInside */.FK)(checkout.root, inputs.home.path) ? [(0,paths/* repositoryPath */.SH)(checkout.root, inputs.home.path)] : [];
    const recorder = new Recorder(checkout, {
        store,
        ignored,
        confine: (command) => agent.confinement.tool(command, store),
        mayEnterNested: agent.confinement.isJailed || inputs.strategy === 'unsafe',
        // A change that the timeout cuts short is still recorded, so git has until the end of the grace.
        signal: step.graceSignal,
    });
    const attempts = new Attempts(agent, recorder, inputs, step.signal);
    const failure = await attempts.run(prompt).then(() => undefined, (error) => step.causeOf(error));
    const facts = {
        commit: checkout.head,
        failure: failure?.conclusion ?? null,
        ...splitReply(attempts.message),
        verify: inputs.verify ? { command: inputs.verify, passed: attempts.verified } : null,
        attempts: attempts.outcomes.length,
        usage: agent.usage,
    };
    try {
        await handOver(run, inputs.name, facts, recorder);
    }
    catch (error) {
        if (!failure)
            throw error;
        log/* warning */.$e(`The failed fix was not saved: ${(0,src_failure/* messageOf */.bD)(error)}`);
    }
    finally {
        report.results.push((0,render/* renderAttempts */.Z$)(attempts.outcomes));
    }
    if (failure)
        throw failure;
    return attempts.message;
}


/***/ }),

/***/ 45762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tipsUnder),
/* harmony export */   HD: () => (/* binding */ readable),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   tn: () => (/* binding */ NO_USER_CONFIG)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1633);
/* harmony import */ var _runner_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62687);
/* harmony import */ var _runner_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75573);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42179);





/** Keeps the user's settings, such as diff.noprefix or an external diff, out of what git produces. */
const NO_USER_CONFIG = {
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: process.platform === 'win32' ? 'NUL' : node_os__WEBPACK_IMPORTED_MODULE_0__.devNull,
    HOME: '',
    XDG_CONFIG_HOME: '',
};
/** A path or message from `stdout` as text. */
function readable(bytes) {
    return Buffer.from(bytes, 'latin1').toString();
}
function fields(nulSeparated) {
    return nulSeparated.split('\0').slice(0, -1);
}
/** Runs git on one repository. */
class Git {
    #prepare;
    #signal;
    #program;
    constructor(prepare, signal) {
        const program = (0,_runner_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)('git');
        if (!program)
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('invalid-input', 'The fix flow needs git, and there is none on PATH. Install it in an earlier step.');
        this.#program = program;
        this.#prepare = prepare;
        this.#signal = signal;
    }
    async attempt(args, { input, env = {}, onStdout } = {}) {
        const stdout = [];
        let stderr = '';
        const exitCode = await (0,_runner_process_js__WEBPACK_IMPORTED_MODULE_2__/* .run */ .eF)(this.#prepare([this.#program, ...args], { ...env, LC_ALL: 'C' }), {
            signal: this.#signal,
            input: typeof input === 'string' ? Buffer.from(input, 'latin1') : input,
            onStdout: onStdout ?? ((chunk) => stdout.push(chunk)),
            onStderr: (chunk) => {
                if (stderr.length < 2 ** 20)
                    stderr += chunk;
            },
        });
        return { exitCode, stdout: Buffer.concat(stdout).toString('latin1'), stderr: stderr.trim() };
    }
    /** The output of a command that has to succeed, less its last line break. */
    async run(args, options) {
        const { exitCode, stdout, stderr } = await this.attempt(args, options);
        if (exitCode !== 0)
            throw new Error(`git ${args[0]} failed: ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(stderr, 2_000)}`);
        return stdout.replace(/\n$/, '');
    }
}
/** The mode of a submodule's entry. */
const SUBMODULE = '160000';
/** A rename is a deletion and an addition, so both of its sides are here. */
async function changesBetween(git, from, to) {
    if (from === to)
        return [];
    const listing = await git.run(['diff-tree', '-r', '-z', '--no-renames', from, to]);
    return [...listing.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]*)\0/g)].map(([, oldMode = '', newMode = '', oldId = '', newId = '', letter, path = '']) => {
        const status = letter === 'A' ? 'added' : letter === 'D' ? 'deleted' : 'modified';
        return { path, status, oldMode, newMode, oldId, newId };
    });
}
const IDENTITY = { NAME: 'github-actions[bot]', EMAIL: '41898282+github-actions[bot]@users.noreply.github.com' };
function commitTree(git, tree, parent, message) {
    const env = Object.fromEntries(['AUTHOR', 'COMMITTER'].flatMap((role) => Object.entries(IDENTITY).map(([part, value]) => [`GIT_${role}_${part}`, value])));
    return git.run(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], { env, input: Buffer.from(message) });
}
/** The commit of each ref under `prefix`, by the rest of its name. */
async function tipsUnder(git, prefix) {
    const listing = readable(await git.run(['for-each-ref', '--format=%(refname) %(objectname)', prefix]));
    return new Map(listing.split('\n').map((line) => line.slice(prefix.length).split(' ')));
}


/***/ }),

/***/ 96316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ tooManyFiles),
/* harmony export */   u: () => (/* binding */ MOST_BYTES)
/* harmony export */ });
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42179);
// Apart from the policy, whose secret scanner is slow to load.

const MOST_FILES = 10_000;
const MOST_BYTES = 100_000_000;
function tooManyFiles(files) {
    return files > MOST_FILES ? `It changes ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(files, 'file')}, and the limit is ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(MOST_FILES)}.` : undefined;
}


/***/ }),

/***/ 99910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkPolicy: () => (/* binding */ checkPolicy),
/* harmony export */   checkSize: () => (/* binding */ checkSize),
/* harmony export */   linkEscapes: () => (/* binding */ linkEscapes),
/* harmony export */   protectedGlobs: () => (/* binding */ protectedGlobs)
/* harmony export */ });
/* harmony import */ var _text_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17952);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42179);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45762);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96316);
/* harmony import */ var _secret_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90812);





/** What CI runs, who must review, how git stores files, and what later agents obey. */
const PROTECTED = ['.github/', 'CODEOWNERS', '.gitmodules', '.gitattributes', 'AGENTS*.md', '.codex/', '.agents/'];
const LINK = '120000';
function protectedGlobs(extra) {
    return [...PROTECTED, ...extra];
}
/** What is wrong with a change, one sentence a rule. Git's index must hold the `.gitattributes` that apply. */
async function checkPolicy(git, { from, to, changes }, extraProtected) {
    if (changes.length === 0)
        return [];
    const tooLarge = await checkSize(git, changes);
    if (tooLarge)
        return [tooLarge];
    const written = changes.filter(hasContent);
    const isProtected = (0,_text_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .k)(protectedGlobs(extraProtected));
    const paths = (matching) => matching.map(({ path }) => (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .readable */ .HD)(path));
    const [links, filtered, secrets] = await Promise.all([
        escapingLinks(git, written),
        filteredPaths(git, written),
        (0,_secret_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .findSecrets */ .d)(git, from, to),
    ]);
    const rules = [
        ['It touches protected paths', paths(changes).filter(isProtected)],
        [
            'It changes a submodule or adds a nested repository',
            paths(changes.filter(({ oldMode, newMode }) => oldMode === _git_js__WEBPACK_IMPORTED_MODULE_0__/* .SUBMODULE */ .NG || newMode === _git_js__WEBPACK_IMPORTED_MODULE_0__/* .SUBMODULE */ .NG)),
        ],
        ['It has links that may lead out of the repository', links],
        ['It changes files that Git LFS or another filter stores, which a patch can’t carry', filtered],
        ['It adds what looks like a secret', secrets],
    ];
    return rules.flatMap(([rule, offenders]) => (offenders.length > 0 ? [`${rule}: ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(offenders, 20)}.`] : []));
}
async function checkSize(git, changes) {
    const tooMany = (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooManyFiles */ .Z)(changes.length);
    if (tooMany)
        return tooMany;
    const input = changes
        .filter(hasContent)
        .map(({ newId }) => `${newId}\n`)
        .join('');
    const sizes = await git.run(['cat-file', '--batch-check=%(objectsize)'], { input });
    const bytes = sizes.split('\n').reduce((sum, size) => sum + (Number(size) || 0), 0);
    return bytes > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_BYTES */ .u ? `Its files come to ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(bytes)} bytes, and the limit is 100 MB.` : undefined;
}
function hasContent({ status, newMode }) {
    return status !== 'deleted' && newMode !== _git_js__WEBPACK_IMPORTED_MODULE_0__/* .SUBMODULE */ .NG;
}
/** A `..` after a name is refused too, since that name could be another link. */
function linkEscapes(path, target) {
    const steps = target.split(/[/\\]/).filter((step) => step !== '.' && step !== '');
    const ups = steps.lastIndexOf('..') + 1;
    const isPlain = steps.slice(0, ups).every((step) => step === '..');
    return (/^([/\\]|[a-z]:)/i.test(target) ||
        !isPlain ||
        ups >= path.split('/').length ||
        steps.some((step) => step.toLowerCase() === '.git'));
}
async function escapingLinks(git, written) {
    const links = written.filter(({ newMode }) => newMode === LINK);
    if (links.length === 0)
        return [];
    const batch = await git.run(['cat-file', '--batch=%(objectsize)'], {
        input: links.map(({ newId }) => `${newId}\n`).join(''),
    });
    let position = 0;
    return links.flatMap(({ path }) => {
        const start = batch.indexOf('\n', position) + 1;
        const end = start + Number(batch.slice(position, start));
        position = end + 1;
        return linkEscapes(path, batch.slice(start, end)) ? [(0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .readable */ .HD)(path)] : [];
    });
}
async function filteredPaths(git, written) {
    const input = written.flatMap(({ path, newMode }) => (newMode === LINK ? [] : [`${path}\0`])).join('');
    const triples = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(await git.run(['check-attr', '--cached', '-z', '--stdin', 'filter'], { input }));
    return triples.flatMap((path, index) => index % 3 === 0 && !/^(unspecified|unset)$/.test(triples[index + 2] ?? '') ? [(0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .readable */ .HD)(path)] : []);
}


/***/ }),

/***/ 90812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ KNOWN_SECRET),
/* harmony export */   d: () => (/* binding */ findSecrets)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secretlint_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86707);
/* harmony import */ var _secretlint_profiler__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(806);
/* harmony import */ var _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31577);
/* harmony import */ var _safety_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81455);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30816);






const BATCH_LENGTH = 256 * 2 ** 10;
/** Lines that a batch shares with the next, so that a private key is whole in one of them. */
const OVERLAP = 100;
// Without the rule that lets a `secretlint-disable` comment switch off the others.
const config = {
    rules: _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_3__/* .rules */ .a.filter(({ meta }) => !meta.id.endsWith('filter-comments')).map((rule) => ({ id: rule.meta.id, rule })),
};
// It would keep a record of every rule on every file.
_secretlint_profiler__WEBPACK_IMPORTED_MODULE_2__/* .secretLintProfiler */ .z.setEnabled(false);
const KNOWN_SECRET = 'a secret of this run';
/** The files whose added lines hold a secret, each with its kind. */
async function findSecrets(git, from, to) {
    const found = new Set();
    const scans = [];
    let path = '';
    let inHunks = false;
    let isAdded = false;
    let batch = [];
    let length = 0;
    let previousEnd = '';
    function scan(carried) {
        const [filePath, added] = [path, batch.join('\n')];
        batch = carried ? batch.slice(-carried).filter((line) => line.length < 200) : [];
        length = 0;
        if (_safety_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .secrets */ .O.foundIn(added))
            found.add(`${filePath} (${KNOWN_SECRET})`);
        // Of binary content, only the stretches of text are worth the rules' time.
        const content = added.includes('\0') ? added.match(/[\t\n\r -~]{20,}/g)?.join('\n') : added;
        if (!content)
            return;
        const linted = (0,_secretlint_core__WEBPACK_IMPORTED_MODULE_1__/* .lintSource */ .n)({
            source: { content, filePath, ext: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(filePath), contentType: 'text' },
            options: { config, noPhysicFilePath: true },
        });
        scans.push(linted.then(({ messages }) => messages.map(({ ruleId }) => found.add(`${filePath} (${ruleId.replace(/.*rule-/, '')})`))));
    }
    const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LineSplitter */ .g(BATCH_LENGTH, ({ text, continued }) => {
        if (!continued) {
            if (text.startsWith('diff --git ')) {
                scan(0);
                inHunks = false;
                if (_safety_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .secrets */ .O.foundIn(text))
                    found.add(`a file's name (${KNOWN_SECRET})`);
            }
            if (!inHunks && text.startsWith('+++ '))
                path = text.replace(/^\+\+\+ "?b\/|"?\t?$/g, '');
            isAdded = inHunks && text.startsWith('+');
            inHunks ||= text.startsWith('@@');
        }
        if (!isAdded)
            return;
        // A piece of a long line starts with the end of the one before, in case a secret spans the two.
        batch.push(continued ? previousEnd + text : text.slice(1));
        previousEnd = text.slice(-4_096);
        length += text.length;
        if (length > BATCH_LENGTH)
            scan(OVERLAP);
    });
    const args = [
        '-c',
        'core.quotePath=false',
        'diff-tree',
        '-r',
        '--patch',
        '--text',
        '--unified=0',
        '--find-renames',
        '--irreversible-delete',
        from,
        to,
    ];
    await git.run(args, { onStdout: (chunk) => lines.push(chunk) });
    lines.end();
    scan(0);
    await Promise.all(scans);
    return [...found];
}


/***/ }),

/***/ 4343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ createStore)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** An empty repository of the action's own, with no hooks. `config` is in the syntax of git's config file. */
function createStore(folder, config) {
    for (const name of ['objects/info', 'refs', 'info'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'HEAD'), 'ref: refs/heads/none\n');
    // Nothing here is kept, so speed matters more than size or durability.
    const core = ['[core]', 'repositoryformatversion = 1', 'looseCompression = 1', 'fsync = none', 'safecrlf = false'];
    // Refuses the names that macOS takes for `.git`, whichever system this runs on.
    core.push('protectHFS = true');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'config'), `${['[gc]', 'auto = 0', '[maintenance]', 'auto = false', ...core, ...config].join('\n')}\n`);
}


/***/ }),

/***/ 20011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Markers and branch names that users have stored are made with this, so it must never change. */
function digest(length, ...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, length);
}


/***/ }),

/***/ 17952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

const escaped = (kept, special) => (special ? `\\${special}` : kept);
/**
 * Matches paths in any letter case, as .gitignore does: a glob with no slash applies at any depth, a folder covers
 * all that is in it, and `!glob` lifts what came before it.
 */
function pathMatcher(globs) {
    const rules = globs.map((glob) => {
        const lifts = glob.startsWith('!');
        const pattern = glob.slice(lifts ? 1 : 0).replace(/\/+$/, '');
        const rooted = pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`;
        // To picomatch, a folder such as `app/(auth)` would be a regular expression.
        const plain = rooted.replace(/\\.|\[[^\]/]+\]|([()|+@"^$]|^!)/gs, escaped);
        // Brackets may be a class, as in `*.[ch]`, or part of a name, as in `app/[...slug]`.
        const literal = rooted.replace(/\\.|([[\]()|+@"^$]|^!)/gs, escaped);
        const spellings = [plain, literal].flatMap((spelling) => [spelling, `${spelling}/**`]);
        return { lifts, matches: picomatch__WEBPACK_IMPORTED_MODULE_0___default()(spellings, { dot: true, flags: 'is', windows: false }) };
    });
    return (path) => rules.findLast((rule) => rule.matches(path))?.lifts === false;
}


/***/ })

};
