export const id = 626;
export const ids = [626];
export const modules = {

/***/ 63626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findThread: () => (/* binding */ findThread)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77934);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21789);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30816);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37986);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94144);







const SESSION_FILE = /^rollout-.*([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.jsonl$/;
const Header = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ payload: valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ cwd: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), source: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }) });
const TokenCount = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ payload: valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ info: valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ total_token_usage: _events_js__WEBPACK_IMPORTED_MODULE_2__/* .CodexUsage */ .n }) }) });
/**
 * Finds the thread that `resume` or `fork` means. Codex's own `--last` starts a new one when it finds none.
 * With `cwd`, `last` means the last thread there: a machine's default home is shared by all its repositories.
 */
async function findThread(home, { verb, id }, cwd) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, 'sessions');
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { recursive: true, withFileTypes: true }) : [];
    let found;
    for (const entry of entries) {
        const sessionId = entry.isFile() && SESSION_FILE.exec(entry.name)?.[1];
        if (!sessionId || (id !== 'last' && id !== sessionId))
            continue;
        const session = await readSession((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(entry.parentPath, entry.name), sessionId);
        const fits = id !== 'last' || (session.cwd !== undefined && session.cwd === (cwd ?? session.cwd));
        if (fits && session.lastUsed >= (found?.lastUsed ?? ''))
            found = session;
    }
    if (!found) {
        const thread = id === 'last' ? `earlier thread${cwd ? ` for ${cwd}` : ''}` : `thread ${id}`;
        throw new Error(`finds no ${thread} in ${folder}. Use the \`codex-home\` of the step that made it; in a later job, restore that folder first.`);
    }
    return { verb, id: found.id, usage: found.usage };
}
async function readSession(path, id) {
    // Times come from the records, because a cache or an artifact does not keep those of files.
    const session = { id, lastUsed: '', usage: _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_USAGE */ .yJ };
    const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LineSplitter */ .g(2 ** 20, ({ text }) => {
        const start = text.slice(0, 200);
        session.lastUsed = /^\{"timestamp":"([^"]+)"/.exec(start)?.[1] ?? session.lastUsed;
        if (start.includes('"session_meta"'))
            session.cwd ??= (0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJsonAs */ .W)(Header, text)?.payload.cwd;
        if (start.includes('"token_count"'))
            session.usage = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJsonAs */ .W)(TokenCount, text)?.payload.info.total_token_usage ?? session.usage;
    });
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path))
        lines.push(chunk);
    lines.end();
    return session;
}


/***/ })

};
