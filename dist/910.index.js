export const id = 910;
export const ids = [910];
export const modules = {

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
