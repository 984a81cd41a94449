export const id = 318;
export const ids = [318];
export const modules = {

/***/ 47318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   StickyComment: () => (/* binding */ StickyComment)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54285);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42179);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53264);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14329);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68127);





const EARLIER = 'The earlier result';
/** The one comment that a workflow, job and `name` keeps on a pull request or issue. */
class StickyComment {
    #github;
    #number;
    #marker;
    #purpose;
    constructor(github, number, name) {
        this.#github = github;
        this.#number = (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .requireNumber */ .Bw)(github.job, number, '`comment: true`', 'pull request or issue');
        this.#marker = new _marker_js__WEBPACK_IMPORTED_MODULE_2__/* .Marker */ .p('comment', github.job, name);
        const scope = (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .commentScope */ .AM)(github.job);
        const doing = `comment on #${this.#number}`;
        this.#purpose = [
            github.job.event.issue || github.job.event.pull_request ? doing : `${doing} (an issue takes \`issues: write\`)`,
            `${scope}: write`,
        ];
    }
    /** Returns the comment's URL. `markdown` is sanitised already. */
    async publish(markdown) {
        const { job } = this.#github;
        const commit = job.event.pull_request?.head.sha ?? job.event.workflow_run?.head_sha;
        const body = `${this.#marker.line()}\n${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(markdown, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .footer */ .qr)('Codex', commit && `for ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(commit)}`, `[run](${job.runUrl})`))}`;
        const existing = await this.#find();
        // Someone may have deleted it just now.
        const updated = existing && (await this.#update(existing.id, body).catch((0,_github_js__WEBPACK_IMPORTED_MODULE_1__/* .absentOn */ .hk)(404)));
        if (updated)
            return updated.html_url;
        const created = await this.#github.createOnce(this.#purpose, async ({ rest }) => (await rest.issues.createComment({ ...job.repo, issue_number: this.#number, body })).data, () => this.#find());
        return created.html_url;
    }
    /** Folds the last result away under a warning. With no earlier comment there is nothing to correct. */
    async markOutdated(conclusion) {
        const existing = await this.#find();
        if (!existing?.body)
            return;
        const warning = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .alert */ .xE)('WARNING', `The [latest run](${this.#github.job.runUrl}) failed (\`${conclusion}\`), so this result is out of date.`);
        const content = existing.body.slice(existing.body.indexOf('\n') + 1);
        const isFolded = this.#marker.notesOf(existing).includes('outdated');
        const folded = isFolded ? content.slice(content.indexOf('<details>')) : (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(EARLIER, content);
        await this.#update(existing.id, `${this.#marker.line('outdated')}\n${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(warning, folded)}`);
    }
    async #find() {
        const [own] = await this.#marker.ownAmong(this.#github, await (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .listComments */ .fg)(this.#github, this.#number));
        return own;
    }
    async #update(comment_id, body) {
        return (await this.#github.call(this.#purpose, ({ rest }) => rest.issues.updateComment({ ...this.#github.job.repo, comment_id, body }))).data;
    }
}


/***/ }),

/***/ 14329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ Marker)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53264);


/** The hidden first line by which a workflow, job and `name` knows its own comments and reviews. */
class Marker {
    #start;
    constructor(kind, job, name) {
        this.#start = `<!-- codex-exec-action:${kind} v1 ${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(16, job.workflow, job.id, name)} `;
    }
    line(...notes) {
        return `${this.#start}${[...notes, '-->'].join(' ')}`;
    }
    notesOf({ body }) {
        return body?.slice(this.#start.length, body.indexOf('-->')).split(' ').filter(Boolean) ?? [];
    }
    /** Anyone can copy a marker, so the author counts too. */
    async ownAmong(github, posts) {
        const marked = posts.filter(({ body }) => body?.startsWith(this.#start));
        if (marked.length === 0)
            return [];
        const login = await ownLogin(github);
        return marked.filter(({ user }) => user?.login === login);
    }
}
/** REST names a person's token only. GraphQL names an app's too. */
async function ownLogin(github) {
    const purpose = ['find out whose token this is', 'metadata: read'];
    const user = await github
        .call([...purpose], ({ rest }) => rest.users.getAuthenticated())
        .catch((0,_github_js__WEBPACK_IMPORTED_MODULE_1__/* .absentOn */ .hk)(401, 403, 404));
    if (user)
        return user.data.login;
    const app = await github
        .call([...purpose], ({ graphql }) => graphql('{ viewer { login } }', { request: { repeatable: true } }))
        .catch((0,_github_js__WEBPACK_IMPORTED_MODULE_1__/* .absentOn */ .hk)(401, 403, 404));
    return `${app?.viewer.login.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`;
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
