export const id = 110;
export const ids = [110];
export const modules = {

/***/ 35385:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = __webpack_require__(16353)
const { safeRe: re, t } = __webpack_require__(95471)

const coerce = (version, options) => {
  if (version instanceof SemVer) {
    return version
  }

  if (typeof version === 'number') {
    version = String(version)
  }

  if (typeof version !== 'string') {
    return null
  }

  options = options || {}

  let match = null
  if (!options.rtl) {
    match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE])
  } else {
    // Find the right-most coercible string that does not share
    // a terminus with a more left-ward coercible string.
    // Eg, '1.2.3.4' wants to coerce '2.3.4', not '3.4' or '4'
    // With includePrerelease option set, '1.2.3.4-rc' wants to coerce '2.3.4-rc', not '2.3.4'
    //
    // Walk through the string checking with a /g regexp
    // Manually set the index so as to pick up overlapping matches.
    // Stop when we get a match that ends at the string end, since no
    // coercible string can be more right-ward without the same terminus.
    const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL]
    let next
    while ((next = coerceRtlRegex.exec(version)) &&
        (!match || match.index + match[0].length !== version.length)
    ) {
      if (!match ||
            next.index + next[0].length !== match.index + match[0].length) {
        match = next
      }
      coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length
    }
    // leave it in a clean state
    coerceRtlRegex.lastIndex = -1
  }

  if (match === null) {
    return null
  }

  const major = match[2]
  const minor = match[3] || '0'
  const patch = match[4] || '0'
  const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : ''
  const build = options.includePrerelease && match[6] ? `+${match[6]}` : ''

  return parse(`${major}.${minor}.${patch}${prerelease}${build}`, options)
}
module.exports = coerce


/***/ }),

/***/ 16353:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = (version, options, throwErrors = false) => {
  if (version instanceof SemVer) {
    return version
  }
  try {
    return new SemVer(version, options)
  } catch (er) {
    if (!throwErrors) {
      return null
    }
    throw er
  }
}

module.exports = parse


/***/ }),

/***/ 6791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MK: () => (/* binding */ triggerTime),
/* harmony export */   e_: () => (/* binding */ describeOpening),
/* harmony export */   nR: () => (/* binding */ describeRemarks)
/* harmony export */ });
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42179);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53264);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68127);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72708);




const EDITED_AT = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $number) { ... on Comment { lastEditedAt } }
  }
}`;
/** When the run was asked for. Whoever asked had seen nothing later, so that must not steer the agent. */
async function triggerTime(github) {
    const { event, repo, runId, local } = github.job;
    const time = event.comment?.updated_at ?? event.review?.submitted_at ?? event.pull_request?.updated_at ?? event.issue?.updated_at;
    if (time)
        return Date.parse(time);
    if (local)
        return Date.now();
    // Only some jobs may read their own run.
    const run = await github
        .call(['read this run', 'actions: read'], ({ rest }) => rest.actions.getWorkflowRun({ ...repo, run_id: runId }))
        .catch((0,_github_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn */ .hk)(403, 404));
    return run ? Date.parse(run.data.created_at) : Date.now();
}
/** The title and description. The event has them as they were at the trigger, and the API only as they are now. */
async function describeOpening(github, heading, { number, title, body, updated_at }, trigger, allowance) {
    const inEvent = (0,_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .atTrigger */ .SO)(github.job, number);
    const isLate = !inEvent && Date.parse(updated_at) > trigger && (await wasEditedAfter(github, number, trigger));
    if (isLate)
        allowance.cuts.push('the description, which may have been edited after the trigger');
    const shown = inEvent ?? { title, body: isLate ? '' : body };
    const text = `# ${heading}: ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleProse */ .e)(shown.title)}\n\n${(0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleProse */ .e)(shown.body)}`;
    return allowance.takeStart(text.trim(), 'the description', 0.5);
}
/** REST's `updated_at` also moves with each comment and label. */
async function wasEditedAfter(github, number, time) {
    try {
        const { repository } = await github.call([`read #${number}`, 'issues: read'], ({ graphql }) => graphql(EDITED_AT, { ...github.job.repo, number, request: { repeatable: true } }));
        return Date.parse(repository.issueOrPullRequest.lastEditedAt ?? '') > time;
    }
    catch (error) {
        if (error instanceof _github_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubFailure */ .iK)
            return true;
        throw error;
    }
}
function describeRemarks(remarks, trigger, allowance, share) {
    const written = remarks
        .filter(({ body }) => body?.trim())
        .toSorted((a, b) => a.created_at.localeCompare(b.created_at));
    const seen = written.filter(({ updated_at }) => Date.parse(updated_at) <= trigger);
    if (seen.length < written.length)
        allowance.cuts.push(`${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(written.length - seen.length, 'comment')} written or edited after the trigger`);
    const texts = seen.map(({ user, body, path }) => `## Comment by ${user?.login ?? 'a deleted user'}${path ? ` on ${path}` : ''}\n\n${(0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleProse */ .e)(body)}`);
    // One long comment must not crowd out all that came before it.
    const longest = Math.max(Math.floor((allowance.left * share) / 3), 1);
    const long = texts.filter(({ length }) => length > longest).length;
    if (long > 0)
        allowance.cuts.push(`the end of ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(long, 'long comment')}`);
    return allowance.takeLatest(texts.map((text) => (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text, longest)), 'comment', share);
}


/***/ }),

/***/ 79110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fetchContext: () => (/* binding */ fetchContext)
});

// EXTERNAL MODULE: ./src/failure.ts
var failure = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
// EXTERNAL MODULE: ./src/github/github.ts
var github_github = __webpack_require__(53264);
// EXTERNAL MODULE: ./src/safety/secrets.ts
var secrets = __webpack_require__(81455);
// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__(30816);
// EXTERNAL MODULE: ./src/text/unseen.ts
var unseen = __webpack_require__(35991);
;// CONCATENATED MODULE: ./src/github/context/job-log.ts




const LINE_LENGTH = 1_000;
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const STEP_START = /^(##\[group\]Run |Post job cleanup\.|Cleaning up orphan processes)/;
const SIGN_OF_FAILURE = /\berror(:|\[| [A-Z]+\d)|(Error|Exception):|\bFAIL|\bERROR\b|\bfatal:|\bpanic(:|ked)|Traceback|\bnot ok\b|[✕✖✗●]/;
const LINES_BEFORE = 3;
const LINES_AFTER = 25;
/** Of one step: its start, which shows the command; the first signs of failure; and its end. */
class StepExcerpt {
    failed = false;
    #room;
    #kept = [];
    #keptLength = 0;
    #tail = [];
    #tailLength = 0;
    #lines = 0;
    #keepUntil = 20;
    constructor(room) {
        this.#room = room;
    }
    add(text) {
        const line = { index: this.#lines++, text };
        this.failed ||= text.startsWith('##[error]');
        this.#tail.push(line);
        this.#tailLength += text.length + 1;
        if (this.#tailLength > 2 * this.#room)
            this.#trimTail(this.#room);
        if (this.#keptLength > this.#room / 2)
            return;
        if (SIGN_OF_FAILURE.test(text))
            this.#keepUntil = line.index + LINES_AFTER;
        if (line.index > this.#keepUntil)
            return;
        for (const recent of this.#tail.slice(-LINES_BEFORE - 1)) {
            if (recent.index <= (this.#kept.at(-1)?.index ?? -1))
                continue;
            this.#kept.push(recent);
            this.#keptLength += recent.text.length + 1;
        }
    }
    render(room) {
        let length = 0;
        const start = [];
        for (const line of this.#kept) {
            if (length + line.text.length > room / 2)
                break;
            length += line.text.length + 1;
            start.push(line);
        }
        this.#trimTail(room - length);
        const tailStart = this.#tail[0]?.index ?? this.#lines;
        const lines = [...start.filter(({ index }) => index < tailStart), ...this.#tail];
        const texts = lines.map(({ index, text }, position) => {
            const gap = index - (lines[position - 1]?.index ?? -1) - 1;
            return gap > 0 ? `[… ${(0,wording/* count */.U9)(gap, 'line')} left out …]\n${text}` : text;
        });
        return { text: texts.join('\n'), omitted: this.#lines - lines.length };
    }
    #trimTail(room) {
        let dropped = 0;
        while (this.#tailLength > room)
            this.#tailLength -= (this.#tail[dropped++]?.text.length ?? 0) + 1;
        this.#tail = this.#tail.slice(dropped);
    }
}
/** The part of a job's log that explains its failure, in about `room` characters, from a log of any size. */
async function excerptLog(log, room) {
    const failed = [];
    let step = new StepExcerpt(room);
    let lastRun = step;
    const lines = new text_lines/* LineSplitter */.g(64 * 2 ** 10, (line) => {
        if (line.continued)
            return;
        let text = (0,unseen/* withoutTerminalCodes */.z)(line.text.replace(TIMESTAMP, '').trimEnd());
        // A progress bar redraws its line.
        text = text.slice(text.lastIndexOf('\r') + 1);
        if (STEP_START.test(text)) {
            // Steps that may fail are followed by the one that ended the job, so keep the latest.
            if (step.failed && failed.push(step) > 4)
                failed.splice(1, 1);
            step = new StepExcerpt(room);
            if (text.startsWith('##'))
                lastRun = step;
        }
        if (text !== '##[endgroup]')
            step.add(text.length > LINE_LENGTH ? (0,wording/* clip */.$Q)(secrets/* secrets */.O.redact(text), LINE_LENGTH) : text.replace(/^##\[group\]/, ''));
    });
    for await (const chunk of log)
        lines.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length));
    lines.end();
    if (step.failed)
        failed.push(step);
    const steps = failed.length > 0 ? failed : [lastRun];
    const excerpts = steps.map((excerpt) => excerpt.render(room / steps.length));
    return {
        text: excerpts.map(({ text }) => text).join('\n\n'),
        omitted: excerpts.reduce((sum, { omitted }) => sum + omitted, 0),
    };
}

;// CONCATENATED MODULE: ./src/github/context/failed-jobs.ts





/** A matrix tends to fail in the same way many times over. */
const MOST_JOBS = 8;
const MOST_PER_JOB = 60_000;
const hasFailed = ({ conclusion }) => conclusion === 'failure' || conclusion === 'timed_out';
/** The failing steps of the run that triggered this one, or else of this run's finished jobs. */
async function fetchFailedJobs(github, _, room) {
    const { repo, event, eventName, runId } = github.job;
    const run_id = event.workflow_run?.id ?? runId;
    const jobs = await github.call([`list the jobs of run ${run_id}`, 'actions: read'], (octokit) => octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, { ...repo, run_id, per_page: 100 }));
    const failed = jobs.filter(hasFailed);
    if (failed.length === 0) {
        const remedy = event.workflow_run
            ? "Add `if: github.event.workflow_run.conclusion == 'failure'` to this job."
            : 'Trigger on `workflow_run`, or give this job `needs:` and `if: failure()`.';
        throw new failure/* Failure */.HR('invalid-input', `\`context: failed-jobs\` found no failed job in run ${run_id}, on this \`${eventName}\` event. ${remedy}`);
    }
    const cuts = [];
    const shown = failed.slice(0, MOST_JOBS);
    // The rest is for headings and the notes on what is left out.
    const share = Math.min(MOST_PER_JOB, (room / shown.length) * 0.9);
    const excerpts = await Promise.all(shown.map(({ id, name }) => fetchExcerpt(github, id, name, share)));
    const texts = shown.map(({ name, steps = [] }, index) => {
        const excerpt = excerpts[index];
        if (!excerpt)
            cuts.push(`the log of ${(0,markdown/* inlineCode */.ti)(name)}, which GitHub no longer has`);
        else if (excerpt.omitted > 0)
            cuts.push(`${(0,wording/* count */.U9)(excerpt.omitted, 'line')} of the log of ${(0,markdown/* inlineCode */.ti)(name)}`);
        const failedSteps = steps.filter(hasFailed).map((step) => `"${step.name}"`);
        return `# Job "${name}" failed${failedSteps.length > 0 ? ` in step ${(0,wording/* some */.zN)(failedSteps)}` : ''}\n\n${excerpt?.text ?? ''}`;
    });
    const others = failed.slice(MOST_JOBS).map(({ name }) => (0,markdown/* inlineCode */.ti)(name));
    if (others.length > 0)
        cuts.push(`${(0,wording/* count */.U9)(others.length, 'more failed job')}: ${(0,wording/* some */.zN)(others)}`);
    return { source: `failed jobs of run ${run_id}`, text: texts.join('\n\n'), cuts };
}
function fetchExcerpt(github, job_id, name, room) {
    const excerpt = github.call([`read the log of job "${name}"`, 'actions: read'], ({ rest }) => {
        const download = async () => {
            const { data } = await rest.actions.downloadJobLogsForWorkflowRun({
                ...github.job.repo,
                job_id,
                request: { parseSuccessResponseBody: false, once: true },
            });
            return excerptLog(data, room);
        };
        // A stream can break after its first byte, so the reading is retried with the request.
        return github.withRetries(download, { repeatable: true });
    });
    return excerpt.catch((0,github_github/* absentOn */.hk)(404, 410));
}

// EXTERNAL MODULE: ./src/github/subject.ts
var subject = __webpack_require__(68127);
// EXTERNAL MODULE: ./src/github/context/discussion.ts
var discussion = __webpack_require__(6791);
// EXTERNAL MODULE: ./src/github/context/prose.ts
var prose = __webpack_require__(72708);
;// CONCATENATED MODULE: ./src/github/context/issue.ts



async function fetchIssue(github, request, room) {
    const { job } = github;
    const issue_number = (0,subject/* requireNumber */.Bw)(job, request.number, '`context: issue`', 'issue');
    const [issue, comments, trigger] = await Promise.all([
        (0,subject/* atTrigger */.SO)(job, issue_number) ??
            github.call([`read issue #${issue_number}`, 'issues: read'], async ({ rest }) => (await rest.issues.get({ ...job.repo, issue_number })).data),
        (0,subject/* listComments */.fg)(github, issue_number, 'issues'),
        (0,discussion/* triggerTime */.MK)(github),
    ]);
    const allowance = new prose/* Allowance */.b(room);
    const parts = [
        await (0,discussion/* describeOpening */.e_)(github, `Issue #${issue_number}`, issue, trigger, allowance),
        ...(0,discussion/* describeRemarks */.nR)(comments, trigger, allowance, 1),
    ];
    return { source: `issue #${issue_number}`, text: parts.join('\n\n'), cuts: allowance.cuts };
}

// EXTERNAL MODULE: ./src/github/context/pull-request.ts + 1 modules
var pull_request = __webpack_require__(13516);
// EXTERNAL MODULE: ./node_modules/semver/functions/coerce.js
var coerce = __webpack_require__(35385);
var coerce_default = /*#__PURE__*/__webpack_require__.n(coerce);
// EXTERNAL MODULE: ./node_modules/semver/functions/compare.js
var compare = __webpack_require__(78469);
var compare_default = /*#__PURE__*/__webpack_require__.n(compare);
;// CONCATENATED MODULE: ./src/github/context/unreleased.ts







const PAGE = 100;
const MOST_COMMITS = 500;
const MOST_PULL_REQUEST_PAGES = 20;
const MOST_CANDIDATES = 30;
/** The commits and merged pull requests since the last release. All of it comes from the API, so the clone's depth is no matter. */
async function fetchUnreleased(github, request, room) {
    const since = request.since ?? (await findLastRelease(github));
    const source = since ? `changes since ${since}` : 'changes so far, with no release yet';
    const { commits, earlier } = since ? await commitsSince(github, since) : await allCommits(github);
    if (commits.length === 0)
        return { source, text: `Nothing is new since ${since}.`, cuts: [], nothingNew: true };
    const allowance = new prose/* Allowance */.b(room - 200);
    if (earlier)
        allowance.cuts.push(`${earlier}: the list stops at ${(0,wording/* number */.ai)(MOST_COMMITS)}`);
    let shortened = 0;
    function summarise(markdown, length) {
        const text = (0,prose/* visibleProse */.e)(markdown);
        if (text.length > length)
            shortened++;
        return (0,wording/* clip */.$Q)(text, Math.floor(length));
    }
    const commitLines = commits.map(({ sha, author, commit }) => {
        const message = summarise(commit.message, Math.max(200, room / 4 / commits.length)).replaceAll(/\n+/g, '\n  ');
        return `- ${(0,wording/* shortSha */.Fu)(sha)} (${author?.login ?? commit.author?.name ?? 'unknown'}) ${message}`;
    });
    const listedCommits = allowance.takeLatest(commitLines, 'commit', 0.6);
    const pulls = await mergedPullRequests(github, commits, allowance.cuts);
    const pullTexts = pulls.map(({ number, title, user, labels, body }) => {
        const labelled = labels.length > 0 ? `, labelled ${labels.map(({ name }) => name).join(', ')}` : '';
        const description = summarise(body, Math.min(4_000, Math.max(100, allowance.left / pulls.length - 300)));
        return `## #${number} ${(0,prose/* visibleProse */.e)(title)} (by ${user?.login ?? 'a deleted user'}${labelled})\n\n${description}`.trim();
    });
    if (shortened > 0)
        allowance.cuts.push(`the end of ${(0,wording/* count */.U9)(shortened, 'long description')}`);
    const parts = [
        '# Merged pull requests',
        ...allowance.takeLatest(pullTexts, 'pull request'),
        '# Commits, oldest first',
        listedCommits.join('\n'),
    ];
    return { source, text: parts.join('\n\n'), cuts: allowance.cuts };
}
/** The newest release, else the highest tag, that this commit descends from. On a new tag, the one before. */
async function findLastRelease(github) {
    const { repo, ref, sha } = github.job;
    const newTag = /^refs\/tags\/(.+)/.exec(ref)?.[1];
    async function releases() {
        const { data } = await github.call(['list the releases', 'contents: read'], ({ rest }) => rest.repos.listReleases({ ...repo, per_page: PAGE }));
        const published = data
            .filter(({ draft }) => !draft)
            .toSorted((a, b) => (b.published_at ?? '').localeCompare(a.published_at ?? ''));
        // As on GitHub, a pre-release is not the latest release while there is a full one.
        return published.toSorted((a, b) => Number(a.prerelease) - Number(b.prerelease)).map(({ tag_name }) => tag_name);
    }
    async function tags() {
        const all = await github.call(['list the tags', 'contents: read'], (octokit) => octokit.paginate(octokit.rest.repos.listTags, { ...repo, per_page: PAGE }));
        const version = (tag) => coerce_default()(tag, { includePrerelease: true, loose: true }) ?? '0.0.0';
        return all.map(({ name }) => name).sort((a, b) => compare_default()(version(b), version(a)));
    }
    // A release that was tagged on a branch of its own is the next best start.
    let offBranch;
    for (const list of [releases, tags]) {
        for (const tag of (await list()).filter((tag) => tag !== newTag).slice(0, MOST_CANDIDATES)) {
            const comparison = await (0,subject/* compare */.UD)(github, tag, sha).catch((0,github_github/* absentOn */.hk)(404));
            if (comparison?.status === 'diverged')
                offBranch ??= tag;
            // A moving tag, such as v1, may be on the new tag's commit already.
            if (comparison && (0,subject/* isAncestor */.QX)(comparison) && !(newTag && comparison.status === 'identical'))
                return tag;
        }
    }
    return offBranch;
}
async function commitsSince(github, since) {
    const page = (page) => (0,subject/* compare */.UD)(github, since, github.job.sha, { per_page: PAGE, page });
    const first = await page(1).catch((0,github_github/* absentOn */.hk)(404));
    if (!first)
        throw new failure/* Failure */.HR('invalid-input', `\`since\` is ${since}, which is no tag, branch or commit in this history. Correct it, and check that the job has \`contents: read\`.`);
    const total = first.total_commits;
    const pages = Array.from({ length: Math.ceil(total / PAGE) }, (_, index) => index + 1).slice(-MOST_COMMITS / PAGE - 1);
    const fetched = await Promise.all(pages.map((index) => (index === 1 ? first : page(index))));
    return {
        commits: fetched.flatMap(({ commits }) => commits).slice(-MOST_COMMITS),
        earlier: total > MOST_COMMITS && `the ${(0,wording/* count */.U9)(total - MOST_COMMITS, 'earliest commit')}`,
    };
}
async function allCommits(github) {
    const { repo, sha } = github.job;
    let seen = 0;
    const commits = await github.call(['list the commits', 'contents: read'], (octokit) => octokit.paginate(octokit.rest.repos.listCommits, { ...repo, sha, per_page: PAGE }, ({ data }, done) => {
        seen += data.length;
        if (seen > MOST_COMMITS)
            done();
        return data;
    }));
    return { commits: commits.slice(0, MOST_COMMITS).reverse(), earlier: seen > MOST_COMMITS && 'the earliest commits' };
}
/** Those whose merge is among `commits`, in the order of their merging. */
async function mergedPullRequests(github, commits, cuts) {
    const order = new Map(commits.map(({ sha }, index) => [sha, index]));
    const position = (pull) => order.get(pull.merge_commit_sha ?? '') ?? -1;
    const oldest = Math.min(...commits.map(({ commit }) => Date.parse(commit.committer?.date ?? '') || 0));
    let pages = 0;
    const query = { ...github.job.repo, state: 'closed', sort: 'updated', direction: 'desc', per_page: PAGE };
    const pulls = await github.call(['list the merged pull requests', 'pull-requests: read'], (octokit) => octokit.paginate(octokit.rest.pulls.list, query, ({ data }, done) => {
        // A merge counts as an update, so none further down can be in the range.
        if (Date.parse(data.at(-1)?.updated_at ?? '') < oldest)
            done();
        else if (++pages === MOST_PULL_REQUEST_PAGES) {
            cuts.push(`pull requests beyond the ${(0,wording/* number */.ai)(pages * PAGE)} most recently updated`);
            done();
        }
        return data.filter((pull) => pull.merged_at && position(pull) >= 0);
    }));
    return pulls.sort((a, b) => position(a) - position(b));
}

;// CONCATENATED MODULE: ./src/github/context/fetch.ts




const FETCHERS = {
    'pull-request': pull_request/* fetchPullRequest */.d,
    issue: fetchIssue,
    'failed-jobs': fetchFailedJobs,
    unreleased: fetchUnreleased,
};
/** Fetches the sources side by side. Each gets an equal share of `room`, in characters. */
function fetchContext(github, request, room) {
    const share = Math.floor(room / request.sources.length);
    return Promise.all(request.sources.map((source) => FETCHERS[source](github, request, share)));
}


/***/ }),

/***/ 72708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Allowance),
/* harmony export */   e: () => (/* binding */ visibleProse)
/* harmony export */ });
/* harmony import */ var _report_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52618);
/* harmony import */ var _safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81455);
/* harmony import */ var _text_unseen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35991);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42179);




const MAY_HIDE = /<[!?]|\]:/;
/** Comments, and the other things that a browser takes for one. */
const COMMENT = /<!--(?:-?>|[\s\S]*?(?:-->|$))|<(?:\?|![a-z[])[^>]*>?/gi;
const DEFINITION = /^[ >]*\[[^\]\n]*\]:.*$/gm;
/** What a person sees of a description or a comment. What only the model would read is how instructions are smuggled. */
function visibleProse(markdown) {
    // Taking invisible characters out first could turn what hides a comment into a fence around it.
    const text = (markdown ?? '').replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
    return _safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O.redact((0,_text_unseen_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutInvisibles */ .j)(MAY_HIDE.test(text) ? dropHidden(text) : text)).trim();
}
function dropHidden(text) {
    const tokens = (0,_report_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k)(text, { html: true, patienceMs: 1_000 });
    // With no telling what is code, none is spared.
    if (!tokens)
        return text.replace(COMMENT, '').replace(DEFINITION, '');
    const label = ({ start, end }) => text.slice(start, end).toLowerCase();
    const ofType = (...types) => tokens.filter(({ type }) => types.includes(type));
    const used = new Set(ofType('labelText', 'referenceString').map(label));
    let result = '';
    let position = 0;
    for (const { type, start, end } of ofType('htmlFlow', 'htmlText', 'definition')) {
        const source = text.slice(start, end);
        // A link's definition shows only where a link uses it.
        const isUsed = used.has(source.slice(1, source.indexOf(']:')).toLowerCase());
        result += text.slice(position, start) + (type !== 'definition' ? source.replace(COMMENT, '') : isUsed ? source : '');
        position = end;
    }
    return result + text.slice(position);
}
/** Hands out a number of characters, and notes what did not fit. */
class Allowance {
    cuts = [];
    #left;
    constructor(room) {
        this.#left = room;
    }
    get left() {
        return this.#left;
    }
    /** Takes `text` whole, or not at all. */
    take(text) {
        const fits = text.length + 2 <= this.#left;
        if (fits)
            this.#left -= text.length + 2;
        return fits;
    }
    /** Takes as much of the start of `text` as `share` of what is left allows. */
    takeStart(text, what, share = 1) {
        const start = (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text, Math.max(Math.floor(this.#left * share) - 2, 1));
        if (start !== text)
            this.cuts.push(`the end of ${what}, for lack of room`);
        this.take(start);
        return start;
    }
    /** Takes the last items that fit in `share` of what is left. */
    takeLatest(items, noun, share = 1) {
        const reserve = this.#left * (1 - share);
        const first = items.findLastIndex((item) => this.#left - item.length < reserve || !this.take(item)) + 1;
        if (first > 0)
            this.cuts.push(`the ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(first, `earliest ${noun}`)}, for lack of room`);
        return items.slice(first);
    }
}


/***/ }),

/***/ 13516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ fetchPullRequest)
});

// EXTERNAL MODULE: ./src/failure.ts
var failure = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
// EXTERNAL MODULE: ./src/github/github.ts
var github_github = __webpack_require__(53264);
// EXTERNAL MODULE: ./src/github/subject.ts
var subject = __webpack_require__(68127);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/safety/secrets.ts
var secrets = __webpack_require__(81455);
// EXTERNAL MODULE: ./src/text/globs.ts
var globs = __webpack_require__(17952);
;// CONCATENATED MODULE: ./src/github/context/diff.ts




const GENERATED = [
    '*.lock',
    '*.lockb',
    '*-lock.{json,yaml}',
    '*.lock.json',
    'npm-shrinkwrap.json',
    'go.sum',
    '*.min.{js,css}',
    '*.{js,css}.map',
    '*.pb.go',
    '*_pb2.py',
    '*.generated.*',
    'node_modules',
];
const HUNK_HEADER = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;
function hunksOf(patch) {
    return patch.split('\n').flatMap((line) => {
        const [, first, length = 1] = HUNK_HEADER.exec(line) ?? [];
        return first && Number(length) > 0 ? [[Number(first), Number(first) + Number(length) - 1]] : [];
    });
}
/** Puts each line's number in the new file before it, since models miscount. */
function numberLines(patch) {
    let next = 0;
    const numbered = patch.split('\n').map((line) => {
        const header = HUNK_HEADER.exec(line);
        if (header)
            next = Number(header[1]);
        if (header)
            return line;
        const label = /^[-\\]/.test(line) ? '' : String(next++);
        return `${label.padStart(5)} ${line}`;
    });
    return numbered.join('\n');
}
/** Takes a pull request's files a page at a time, and keeps the text of only those that fit. */
class Diff {
    /** Every changed path, on both sides of a rename. */
    hunks = new Map();
    texts = [];
    listed = 0;
    #allowance;
    #isExcluded;
    #numbered;
    #leftOut = {
        'excluded by `exclude-paths` or as generated': [],
        'with no diff on GitHub (binary, empty or too large)': [],
        'for lack of room': [],
    };
    constructor(allowance, excludePaths, numbered) {
        this.#allowance = allowance;
        this.#isExcluded = (0,globs/* pathMatcher */.k)([...GENERATED, ...excludePaths]);
        this.#numbered = numbered;
    }
    add({ filename, previous_filename, status, changes, patch = '' }) {
        this.listed++;
        this.hunks.set(filename, hunksOf(patch));
        if (previous_filename && !this.hunks.has(previous_filename))
            this.hunks.set(previous_filename, []);
        const name = (0,markdown/* inlineCode */.ti)(filename);
        if (this.#isExcluded(filename))
            this.#leftOut['excluded by `exclude-paths` or as generated'].push(name);
        // GitHub counts no changes in a file that it found too large to compare.
        else if (!patch && (changes > 0 || status !== 'renamed'))
            this.#leftOut['with no diff on GitHub (binary, empty or too large)'].push(name);
        else {
            const header = `--- ${status === 'added' ? '/dev/null' : `a/${previous_filename ?? filename}`}\n+++ ${status === 'removed' ? '/dev/null' : `b/${filename}`}`;
            const mayFit = patch.length < this.#allowance.left;
            const text = mayFit &&
                secrets/* secrets */.O.redact(`${header}\n${patch ? (this.#numbered ? numberLines(patch) : patch) : '(renamed only)'}`);
            if (text && this.#allowance.take(text))
                this.texts.push(text);
            else
                this.#leftOut['for lack of room'].push(name);
        }
    }
    get cuts() {
        return Object.entries(this.#leftOut).flatMap(([reason, names]) => names.length > 0 ? [`${(0,wording/* count */.U9)(names.length, 'file')} ${reason}: ${(0,wording/* some */.zN)(names, 20)}`] : []);
    }
}

// EXTERNAL MODULE: ./src/github/context/discussion.ts
var discussion = __webpack_require__(6791);
// EXTERNAL MODULE: ./src/github/context/prose.ts
var prose = __webpack_require__(72708);
;// CONCATENATED MODULE: ./src/github/context/pull-request.ts







const PAGE = 100;
const PAGES_AT_ONCE = 5;
/** The most files that GitHub lists for a pull request, and for a comparison. */
const LISTED = { pullRequest: 3_000, comparison: 300 };
async function fetchPullRequest(github, request, room, { forReview = false } = {}) {
    const { job } = github;
    const pull_number = (0,subject/* requireNumber */.Bw)(job, request.number, forReview ? '`mode: review`' : '`context: pull-request`', 'pull request');
    const [pull, remarks, trigger] = await Promise.all([
        (0,subject/* getPullRequest */.T9)(github, pull_number),
        listRemarks(github, pull_number),
        (0,discussion/* triggerTime */.MK)(github),
    ]);
    const atTrigger = job.event.pull_request?.number === pull_number ? job.event.pull_request : undefined;
    const commit = atTrigger?.head.sha ?? pull.head.sha;
    const allowance = new prose/* Allowance */.b(room);
    const heading = `Pull request #${pull_number} (${pull.head.ref} into ${pull.base.ref})`;
    const talk = [
        await (0,discussion/* describeOpening */.e_)(github, heading, pull, trigger, allowance),
        ...(0,discussion/* describeRemarks */.nR)(remarks, trigger, allowance, 0.2),
    ];
    const diff = new Diff(allowance, request.excludePaths, forReview);
    let isComplete;
    if (commit === pull.head.sha) {
        await listFiles(github, pull_number, Math.min(pull.changed_files, LISTED.pullRequest), diff);
        isComplete = diff.listed >= pull.changed_files;
        // The list is always of the newest commit.
        if ((await (0,subject/* getPullRequest */.T9)(github, pull_number)).head.sha !== commit) {
            throw new failure/* Failure */.HR('github', `Pull request #${pull_number} got a new commit while its diff was being read. Run the job again.`);
        }
    }
    else {
        // A later push has moved it on, but this run, and its checkout, are about the event's commit.
        for (const file of (await (0,subject/* compare */.UD)(github, pull.base.sha, commit)).files ?? [])
            diff.add(file);
        isComplete = diff.listed < LISTED.comparison;
    }
    const unlisted = diff.listed > 0
        ? `every changed file after the first ${(0,wording/* number */.ai)(diff.listed)}, which is all that GitHub lists`
        : 'the whole diff, which is too large for GitHub to list';
    const cuts = [...allowance.cuts, ...diff.cuts, ...(isComplete ? [] : [unlisted])];
    const text = [...talk, '## Diff', ...diff.texts].join('\n\n');
    return {
        source: `pull request #${pull_number}`,
        text,
        cuts,
        number: pull_number,
        commit,
        baseCommit: pull.base.sha,
        diff,
        isComplete,
    };
}
async function listFiles(github, pull_number, total, diff) {
    const listPage = (page) => github
        .call([`read the diff of #${pull_number}`, 'pull-requests: read'], ({ rest }) => rest.pulls.listFiles({ ...github.job.repo, pull_number, per_page: PAGE, page }))
        // 422 is GitHub's answer to a diff that takes it too long to make.
        .catch((0,github_github/* absentOn */.hk)(422));
    const pages = Array.from({ length: Math.ceil(total / PAGE) }, (_, index) => index + 1);
    while (pages.length > 0) {
        for (const page of await Promise.all(pages.splice(0, PAGES_AT_ONCE).map(listPage))) {
            if (!page)
                return;
            for (const file of page.data)
                diff.add(file);
        }
    }
}
async function listRemarks(github, pull_number) {
    const [comments, reviews, onCode] = await Promise.all([
        (0,subject/* listComments */.fg)(github, pull_number, 'pull-requests'),
        (0,subject/* listReviews */.af)(github, pull_number),
        github.call([`read the review comments on #${pull_number}`, 'pull-requests: read'], (octokit) => octokit.paginate(octokit.rest.pulls.listReviewComments, { ...github.job.repo, pull_number, per_page: PAGE })),
    ]);
    const submitted = reviews.flatMap(({ user, body, submitted_at }) => submitted_at ? [{ user, body, created_at: submitted_at, updated_at: submitted_at }] : []);
    return [...comments, ...submitted, ...onCode];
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

/***/ 52618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ tokensOf)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var micromark__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45387);
/* harmony import */ var micromark__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10165);
/* harmony import */ var micromark__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82192);
/* harmony import */ var micromark_extension_gfm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52297);



/** Emphasis has no bearing on what is code, and is slow to resolve. */
const EMPHASIS = ['attention', 'strikethrough'];
/** The parts of GitHub's Markdown in source order, or nothing for text that is made to take the parser minutes. */
function tokensOf(markdown, { html, patienceMs }) {
    const extensions = [(0,micromark_extension_gfm__WEBPACK_IMPORTED_MODULE_1__/* .gfm */ .T)(), { disable: { null: html ? EMPHASIS : [...EMPHASIS, 'htmlFlow', 'htmlText'] } }];
    const read = () => (0,micromark__WEBPACK_IMPORTED_MODULE_2__/* .postprocess */ ._)((0,micromark__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .q)({ extensions })
        .document()
        .write((0,micromark__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .v)()(markdown, undefined, true)));
    let events;
    try {
        // This is the only way to interrupt code that never yields.
        events = (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.runInNewContext)('read()', { read }, { timeout: patienceMs });
    }
    catch {
        return undefined;
    }
    const tokens = [];
    let depth = 0;
    for (const [kind, { type, start, end }] of events) {
        if (kind === 'exit')
            depth--;
        else
            tokens.push({ type, start: start.offset, end: end.offset, depth: depth++ });
    }
    return tokens;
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
