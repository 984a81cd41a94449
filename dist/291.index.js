export const id = 291;
export const ids = [291];
export const modules = {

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

/***/ 1291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openPr: () => (/* binding */ openPr)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/failure.ts
var failure = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/github/github.ts
var github_github = __webpack_require__(53264);
// EXTERNAL MODULE: ./src/github/subject.ts
var subject = __webpack_require__(68127);
// EXTERNAL MODULE: ./src/patch/git.ts
var patch_git = __webpack_require__(45762);
// EXTERNAL MODULE: ./src/patch/limits.ts
var limits = __webpack_require__(96316);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
;// CONCATENATED MODULE: ./src/fix/apply.ts






/** The artifact names the commit to apply to, so it must be one that the target has, or its pull request's merge. */
async function requireInHistory(github, remote, target, commit, tip) {
    if (commit === tip)
        return;
    const isInHistory = async (id) => {
        const comparison = id && (await (0,subject/* compare */.UD)(github, id, tip).catch((0,github_github/* absentOn */.hk)(404)));
        return comparison ? (0,subject/* isAncestor */.QX)(comparison) : false;
    };
    const refusal = new failure/* Failure */.HR('target', `The fix was made on ${(0,wording/* shortSha */.Fu)(commit)}, which is not in the history of ${target.branch}. If that branch was rewritten, run all jobs again. If \`generate-fix\` has a \`base\`, set the same here.`);
    const isOwn = await isInHistory(commit);
    if (!isOwn && !target.isPullRequest)
        throw refusal;
    await remote.fetchCommit(commit).catch((error) => {
        throw isOwn ? error : refusal;
    });
    const mergedIn = /^tree \w+\nparent \w+\nparent (\w+)\n/.exec(await remote.readCommit(commit))?.[1];
    if (!isOwn && !(await isInHistory(mergedIn)))
        throw refusal;
}
/** Applies the patch, in an index only, to the commit that it was made on. Then it moves the change to `tip`. */
async function applyFix(remote, { manifest, patchFile }, target, tip) {
    const { git } = remote;
    const { commit } = manifest;
    const refuse = (problem) => new failure/* Failure */.HR('artifact', `The artifact's patch ${problem}`);
    // The two listings give the new and the old name of a rename.
    const [forward, backward] = await Promise.all([
        git.attempt(['apply', '--numstat', '-z', patchFile]),
        git.attempt(['apply', '--numstat', '-z', '--reverse', patchFile]),
    ]);
    if (forward.exitCode !== 0)
        throw refuse(`can't be read: ${(0,wording/* clip */.$Q)(forward.stderr, 500)}`);
    const paths = new Set((0,patch_git/* fields */.OA)(forward.stdout + backward.stdout).map((row) => row.replace(/^[^\t]*\t[^\t]*\t/, '')));
    const tooMany = (0,limits/* tooManyFiles */.Z)(paths.size);
    if (tooMany)
        throw new failure/* Failure */.HR('policy', `The patch was refused. ${tooMany}`);
    await Promise.all([
        blobsFor(git, commit, paths).then((ids) => remote.fetchBlobs(ids)),
        git.run(['read-tree', commit]),
    ]);
    const applied = await git.attempt(['apply', '--cached', '--whitespace=nowarn', patchFile]);
    if (applied.exitCode !== 0)
        throw refuse(`does not apply to ${(0,wording/* shortSha */.Fu)(commit)}: ${(0,wording/* clip */.$Q)(applied.stderr, 500)}`);
    let tree = await git.run(['write-tree', '--missing-ok']);
    if (tree !== manifest.tree)
        throw refuse('does not give the tree that fix.json records.');
    if (tip !== commit) {
        const merge = await mergeOnto(remote, commit, tree, tip, paths);
        if (merge.conflicts)
            throw conflictIn(merge.conflicts, commit, target);
        tree = merge.tree;
        await git.run(['read-tree', tree]);
    }
    return { tree, changes: await (0,patch_git/* changesBetween */.iv)(git, tip, tree) };
}
/** The blobs at `paths`, and the attributes that policy reads. */
async function blobsFor(git, commit, paths) {
    const attributes = [...paths].flatMap((path) => [...path.matchAll(/^|\//g)].map(({ index }) => `${path.slice(0, index && index + 1)}.gitattributes`));
    const wanted = new Set([...paths, ...attributes]);
    // Naming them saves listing a large tree, where they are few and plain enough for a command line.
    const named = wanted.size <= 200 && [...wanted].every((path) => /^\.?\w[\w.-]*(\/\.?\w[\w.-]*)*$/.test(path)) ? wanted : [];
    return (0,patch_git/* fields */.OA)(await git.run(['ls-tree', '-r', '-z', commit, '--', ...named])).flatMap((row) => {
        const [, id, path = ''] = /^\d+ blob (\w+)\t(.*)/s.exec(row) ?? [];
        return id && wanted.has(path) ? [id] : [];
    });
}
/** A plain apply on a moved base can edit the wrong one of two like blocks. A three-way merge can't. */
async function mergeOnto(remote, base, tree, tip, paths) {
    const { git } = remote;
    const moved = await (0,patch_git/* changesBetween */.iv)(git, base, tip);
    await remote.fetchBlobs(moved.flatMap(({ path, status, newMode, newId }) => paths.has(path) && status !== 'deleted' && newMode !== patch_git/* SUBMODULE */.NG ? [newId] : []));
    // The history between them was never fetched, so three new commits stand for it.
    const ancestor = await (0,patch_git/* commitTree */.SC)(git, `${base}^{tree}`, undefined, 'base');
    const sides = await Promise.all([`${tip}^{tree}`, tree].map((side) => (0,patch_git/* commitTree */.SC)(git, side, ancestor, 'side')));
    const { exitCode, stdout, stderr } = await git.attempt([
        'merge-tree',
        '--write-tree',
        '-z',
        '--name-only',
        '--no-messages',
        ...sides,
    ]);
    const [merged, ...conflicts] = (0,patch_git/* fields */.OA)(stdout);
    if (merged && exitCode <= 1)
        return { tree: merged, conflicts: exitCode === 0 ? undefined : conflicts };
    throw new failure/* Failure */.HR('github', `The fix could not be merged onto the branch's new commit: ${(0,wording/* clip */.$Q)(stderr, 500)}\nThat takes git 2.38 or later. If the runner has that, run the job again.`);
}
function conflictIn(paths, commit, { branch, commits, isPullRequest, ref }) {
    const files = (0,wording/* some */.zN)(paths.map(patch_git/* readable */.HD));
    const isMergeCommit = isPullRequest && commits[1] === commit;
    return new failure/* Failure */.HR('conflict', isMergeCommit
        ? `The fix was made on the pull request's merge commit, and conflicts with ${branch} itself in: ${files}. Bring that branch up to date, or give actions/checkout \`ref: ${ref}\`.`
        : `The branch has changed since the fix was made, and the two conflict in: ${files}. Run the workflow on the new commit for a new fix.`);
}

// EXTERNAL MODULE: ./src/fix/branch.ts
var fix_branch = __webpack_require__(94935);
// EXTERNAL MODULE: ./src/fix/manifest.ts
var manifest = __webpack_require__(72878);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
;// CONCATENATED MODULE: ./src/fix/publish.ts




/** Makes the branch one commit on `parent`, in one step: were it to equal its base for a moment, its pull request would close. */
async function pushFix(github, remote, { branch, branchTip, tree, parent, title, signed }) {
    if (branchTip) {
        const current = await remote.readCommit(branchTip);
        if (!(0,fix_branch/* isOwnCommit */.uv)(current, branch)) {
            throw new failure/* Failure */.HR('conflict', `The branch ${branch} has a commit that the action did not make, so it was left as it is. Merge or delete that branch, or set \`branch\`.`);
        }
        if (current.startsWith(`tree ${tree}\nparent ${parent}\nauthor `) && (!signed || /^gpgsig /m.test(current)))
            return log/* info */.pq(`${branch} already has this fix.`);
    }
    // The title is the model's, and must not switch off the checks on its own change.
    const message = `${title.replace(/\[(?=(skip (ci|actions)|(ci|actions) skip|no ci)\])/gi, '[ ')}\n\n${(0,fix_branch/* trailer */.s9)(tree, branch)}\n`;
    const commit = await (0,patch_git/* commitTree */.SC)(remote.git, tree, parent, message);
    await remote.push(signed ? await sign(github, remote, commit, { tree, parents: [parent], message }) : commit, `refs/heads/${branch}`, branchTip ?? '');
    log/* info */.pq(`Pushed the fix to ${branch}.`);
}
/**
 * GitHub signs a commit that a bot makes through the API. The tree gets there by a push to a ref that is no branch,
 * which starts no workflow, and has none of the API's limits on files.
 */
async function sign(github, remote, unsigned, commit) {
    const staging = `refs/codex-fix/${commit.tree}`;
    await remote.push(unsigned, staging);
    try {
        const { data } = await github.call(['make a signed commit', 'contents: write'], ({ rest }) => rest.git.createCommit({ ...github.job.repo, ...commit, request: { repeatable: true } }));
        if (!data.verification.verified) {
            throw new failure/* Failure */.HR('github', 'GitHub did not sign the commit, which it does only for `GITHUB_TOKEN` and for an App’s token. Use one of those, or remove `sign-commits`.');
        }
        await remote.fetchChild(data.sha);
        return data.sha;
    }
    finally {
        await remote
            .push('', staging)
            .catch((error) => log/* warning */.$e(`The temporary ref ${staging} was not removed: ${(0,failure/* messageOf */.bD)(error)}`));
    }
}

// EXTERNAL MODULE: ./src/net/retry.ts
var retry = __webpack_require__(37893);
// EXTERNAL MODULE: ./src/patch/store.ts
var store = __webpack_require__(4343);
// EXTERNAL MODULE: ./src/safety/environment.ts
var environment = __webpack_require__(37027);
// EXTERNAL MODULE: ./src/safety/secrets.ts
var secrets = __webpack_require__(81455);
;// CONCATENATED MODULE: ./src/fix/remote.ts







const TRIES = 3;
const DENIED = /error: 40[13]\b|Authentication failed|could not read Username|Permission to .* denied|not found/;
const FINAL = new RegExp(`${DENIED.source}|rejected\\]|not our ref|couldn't find remote ref|unadvertised`);
/** How a shallow fetch ends when none of its patterns names a branch. */
const matchedNothing = ({ exitCode, stderr }) => exitCode === 1 && stderr === '';
/** A repository with no work tree and at first no blobs, which fetches from GitHub only what a fix needs. */
class Remote {
    git;
    #signal;
    constructor(job, token, folder, signal) {
        const origin = [
            '[remote "origin"]',
            `url = ${JSON.stringify(job.repositoryUrl)}`,
            'promisor = true',
            'partialCloneFilter = blob:none',
        ];
        (0,store/* createStore */.y)(folder, ['bare = true', ...origin]);
        // The token goes in the environment, not in a file or on a command line.
        const settings = [
            [
                `http.${job.repositoryUrl}.extraHeader`,
                `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
            ],
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '120'],
        ];
        // Proxy and certificate variables stay. Those that would point git elsewhere go.
        const inherited = Object.entries((0,environment/* childEnvironment */.Qc)(process.env, ['HTTPS_PROXY', 'HTTP_PROXY'], secrets/* secrets */.O).env).filter(([name]) => !/^GIT_(?!SSL_|EXEC_PATH)/.test(name));
        const shared = {
            ...Object.fromEntries(inherited),
            ...patch_git/* NO_USER_CONFIG */.tn,
            ...Object.fromEntries(settings.flatMap(([key, value], index) => [
                [`GIT_CONFIG_KEY_${index}`, key],
                [`GIT_CONFIG_VALUE_${index}`, value],
            ])),
            GIT_CONFIG_COUNT: String(settings.length),
            GIT_DIR: folder,
            GIT_TERMINAL_PROMPT: '0',
        };
        this.git = new patch_git/* Git */.TU((argv, env) => ({ argv, env: { ...shared, ...env }, cwd: folder }), signal);
        this.#signal = signal;
    }
    /** Fetches the tips of branches, and gives the commit of each that exists. */
    async fetchBranches(...branches) {
        // A pattern may match nothing, where a name would fail the fetch. `main` as `mai*n` matches little else.
        const patterns = branches.map((branch) => branch.replace(/.$/u, '*$&'));
        await this.#fetch(['--depth=1'], patterns.map((pattern) => `+refs/heads/${pattern}:refs/heads/${pattern}`));
        const tips = await (0,patch_git/* tipsUnder */.Bl)(this.git, 'refs/heads/');
        return branches.map((branch) => tips.get(branch));
    }
    fetchCommit(id) {
        return this.#fetch(['--depth=1'], [id]);
    }
    /** For a commit on one that is here already. With a depth it would lose its parent, and could not be pushed. */
    fetchChild(id) {
        return this.#fetch([], [id]);
    }
    /** In one request, where git left to itself would make one for each. */
    async fetchBlobs(ids) {
        if (ids.length > 0)
            await this.#fetch([], [...new Set(ids)]);
    }
    async readCommit(id) {
        return (0,patch_git/* readable */.HD)(await this.git.run(['cat-file', 'commit', id]));
    }
    /** With `lease`, only if the ref is still at that commit, or absent for ''. An empty `commit` deletes the ref. */
    async push(commit, ref, lease) {
        const force = lease === undefined ? '--force' : `--force-with-lease=${ref}:${lease}`;
        // A thin pack would need the blobs that were never fetched.
        const { exitCode, stderr } = await this.#call([
            'push',
            '--quiet',
            '--no-thin',
            '--no-verify',
            force,
            'origin',
            `${commit}:${ref}`,
        ]);
        if (exitCode === 0)
            return;
        if (stderr.includes('stale info'))
            throw new failure/* Failure */.HR('conflict', `Someone pushed to ${ref} just now, so it was left as it is.`);
        const remedy = stderr.includes('workflow')
            ? '`GITHUB_TOKEN` can’t push workflow files: set `github-token` to an App’s token.'
            : DENIED.test(stderr)
                ? 'Give the job the permission `contents: write`.'
                : 'Check the repository’s rules for that branch, and run the job again.';
        throw new failure/* Failure */.HR('github', `Could not push ${ref}: ${(0,wording/* clip */.$Q)(stderr, 1_000)}\n${remedy}`);
    }
    async #fetch(options, wanted) {
        const args = [
            '-c',
            'fetch.negotiationAlgorithm=noop',
            'fetch',
            '--quiet',
            '--no-tags',
            '--no-write-fetch-head',
            '--filter=blob:none',
            ...options,
            '--stdin',
            'origin',
        ];
        const result = await this.#call(args, Buffer.from(`${wanted.join('\n')}\n`));
        if (result.exitCode === 0 || matchedNothing(result))
            return;
        const { stderr } = result;
        throw new failure/* Failure */.HR('github', `Could not fetch from the repository: ${(0,wording/* clip */.$Q)(stderr, 1_000)}\n${DENIED.test(stderr) ? 'Give the job the permission `contents: write`.' : 'Run the job again.'}`);
    }
    /** Fetches and leased pushes are safe to repeat. */
    #call(args, input) {
        let tries = 0;
        const attempt = async () => {
            const result = await this.git.attempt(args, { input });
            const isSettled = result.exitCode === 0 || matchedNothing(result) || FINAL.test(result.stderr);
            if (!isSettled && ++tries < TRIES)
                throw new Error(result.stderr);
            return result;
        };
        return (0,retry/* retry */.L5)(attempt, (_, failures) => (0,retry/* backoff */.JN)(failures, TRIES), this.#signal);
    }
}

// EXTERNAL MODULE: ./src/fix/render.ts
var render = __webpack_require__(23611);
// EXTERNAL MODULE: ./src/fix/target.ts
var fix_target = __webpack_require__(6505);
;// CONCATENATED MODULE: ./src/github/pull-request.ts


const opening = (branch) => [`open a pull request for ${branch}`, 'pull-requests: write'];
function findPullRequest(github, branch) {
    const { repo } = github.job;
    return github.call(opening(branch), async ({ rest }) => (await rest.pulls.list({ ...repo, head: `${repo.owner}:${branch}`, state: 'open' })).data[0]);
}
/** Opens the pull request for a branch, or brings the open one up to date. */
async function upsertPullRequest(github, existing, proposal) {
    const { branch, base, title, body, draft } = proposal;
    const { repo, repositoryUrl } = github.job;
    const purpose = opening(branch);
    const find = () => findPullRequest(github, branch);
    if (existing) {
        await github.call(purpose, ({ rest }) => rest.pulls.update({
            ...repo,
            pull_number: existing.number,
            title,
            body,
            ...(existing.base.ref !== base && { base }),
        }));
        return { number: existing.number, url: existing.html_url, operation: 'updated' };
    }
    try {
        const created = await github.createOnce(purpose, async ({ rest }) => (await rest.pulls.create({ ...repo, head: branch, base, title, body, draft })).data, find);
        return { number: created.number, url: created.html_url, operation: 'created' };
    }
    catch (error) {
        // A run beside this one got there first.
        const rival = (0,github_github/* hasStatus */.Ro)(error, 422) && (await find());
        if (rival)
            return upsertPullRequest(github, rival, proposal);
        const link = `${repositoryUrl}/compare/${[base, branch].map((name) => name.split('/').map(encodeURIComponent).join('/')).join('...')}?expand=1`;
        const problem = /not permitted to create or approve/.test((0,failure/* messageOf */.bD)(error))
            ? 'GitHub Actions may not create pull requests here. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.'
            : (0,failure/* messageOf */.bD)(error);
        throw new failure/* Failure */.HR('github', `${problem}\nThe fix is on the branch ${branch}, and you can open the pull request yourself: ${link}`);
    }
}
async function addLabels(github, issue_number, labels) {
    if (labels.length === 0)
        return;
    await github.call([`label #${issue_number}`, 'pull-requests: write'], ({ rest }) => rest.issues.addLabels({ ...github.job.repo, issue_number, labels, request: { repeatable: true } }));
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/sanitise.ts
var sanitise = __webpack_require__(76158);
;// CONCATENATED MODULE: ./src/modes/open-pr.ts















/** Turns the artifact of `generate-fix` into one commit and one pull request. It trusts nothing in it and runs none of it. */
async function openPr(run, inputs) {
    const { step, report } = run;
    report.title = 'Codex pull request';
    report.set({ 'pull-request-operation': 'none' });
    // Git fetches while the heavy packages load and the artifact downloads.
    const located = locate(run, inputs);
    step.waitAtEnd(located);
    await (0,promises_.setImmediate)();
    const { artifactName, downloadFix } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(830), __webpack_require__.e(908), __webpack_require__.e(381)]).then(__webpack_require__.bind(__webpack_require__, 46381));
    const fix = await downloadFix(step, inputs.name);
    if (fix.manifest.status === 'unchanged')
        return nothingToDo(run, 'Codex changed nothing, so there is no pull request to open.');
    try {
        return await propose(run, inputs, fix, located);
    }
    catch (error) {
        const { conclusion, message } = step.causeOf(error);
        const download = `gh run download ${step.job.runId} --name '${artifactName(inputs.name)}'`;
        throw new failure/* Failure */.HR(conclusion, `${(0,wording/* clip */.$Q)(message, 3_000)}\nThe patch is kept at ${fix.url}. To apply it by hand, read it, then run \`${download}\` and \`git apply --3way ${manifest/* PATCH_FILE */.mO}\`.`);
    }
}
async function locate({ step, github }, inputs) {
    const { job } = step;
    const target = await (0,fix_target/* resolveTarget */.u1)(github, inputs.base);
    const branch = inputs.branch ?? (0,fix_branch/* fixBranch */.k9)(job, inputs.name, target.branch, inputs.number);
    if (branch === target.branch)
        throw new failure/* Failure */.HR('invalid-input', `\`branch\` is ${branch}, the branch that is being fixed. Name another, or leave it out.`);
    const remote = new Remote(job, github.token, (0,external_node_path_.join)(step.scratch, 'repository'), step.signal);
    const [tip, branchTip] = await remote.fetchBranches(target.branch, branch);
    if (!tip)
        throw new failure/* Failure */.HR('target', `There is no branch ${target.branch} to open a pull request against. It may have been merged and deleted; otherwise check \`base\`.`);
    return { target, branch, remote, tip, branchTip };
}
async function propose(run, inputs, fix, located) {
    const { step, github, report } = run;
    const { job } = step;
    const { manifest } = fix;
    if (manifest.status === 'failed' || manifest.verify?.passed === false) {
        throw new failure/* Failure */.HR('artifact', `\`generate-fix\` marked this fix as failed (${(0,wording/* clip */.$Q)((0,wording/* oneLine */.TN)(manifest.failure ?? 'verify'), 30)}), so no pull request is opened. Run this job only when that one succeeds.`);
    }
    const { target, branch, remote, tip, branchTip } = await located;
    const lookUp = findPullRequest(github, branch);
    step.waitAtEnd(lookUp);
    await requireInHistory(github, remote, target, manifest.commit, tip);
    const [{ tree, changes }, { checkPolicy }] = await Promise.all([
        applyFix(remote, fix, target, tip),
        Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(830), __webpack_require__.e(387), __webpack_require__.e(910)]).then(__webpack_require__.bind(__webpack_require__, 99910)),
    ]);
    if (changes.length === 0)
        return nothingToDo(run, `${(0,markdown/* inlineCode */.ti)(target.branch)} already has this change.`);
    const breaches = await checkPolicy(remote.git, { from: tip, to: tree, changes }, inputs.protectedPaths);
    if (breaches.length > 0) {
        throw new failure/* Failure */.HR('policy', `The patch was refused by the policy of \`open-pr\`, and nothing was pushed. ${breaches.join(' ')} Each job has its own \`protected-paths\`: to allow a path, add \`!path\` in both.`);
    }
    const existing = await lookUp;
    const title = (0,sanitise/* sanitiseTitle */.P)(inputs.title ?? manifest.title) || 'Apply a fix by Codex';
    await pushFix(github, remote, { branch, branchTip, tree, parent: tip, title, signed: inputs.signCommits });
    report.set({ branch });
    const body = await (0,render/* renderDescription */.Nk)(manifest, tip, job.runUrl);
    const { number, url, operation } = await upsertPullRequest(github, existing, {
        branch,
        base: target.branch,
        title,
        body,
        draft: inputs.draft,
    });
    report.set({ 'pull-request-number': number, 'pull-request-url': url, 'pull-request-operation': operation });
    report.results.push(`Pull request [#${number}](${url}) was ${operation}: ${(0,markdown/* inlineCode */.ti)(title)}`, (0,render/* renderChanges */.O1)(changes));
    log/* info */.pq(`Pull request ${operation}: ${url}`);
    await addLabels(github, number, inputs.labels);
    return 'success';
}
function nothingToDo({ report }, reason) {
    log/* info */.pq(reason);
    report.results.push(reason);
    return 'success';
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


/***/ })

};
