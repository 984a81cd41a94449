export const id = 934;
export const ids = [934];
export const modules = {

/***/ 29934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   defuse: () => (/* binding */ defuse)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52618);

const MOST_ROUNDS = 5;
/** Ordinary text of the largest size that GitHub takes needs about a tenth of this. */
const PATIENCE_MS = 5_000;
const CODE_BLOCKS = new Set(['codeFenced', 'codeIndented']);
const ADDRESSES = new Set(['literalAutolinkHttp', 'resourceDestinationRaw']);
/** An `@` in such a link's path is no mention, and an edit would break the link. */
const PLAIN_URL = /^https?:\/\/[\w.-]+\/[\w@/.#?=%-]*$/;
const AT_SIGN = '(?:@|&#0*64;|&#x0*40;|&commat;)';
/** Not within a word, unless that is an email address, whose link would end right here. */
const AT_WORD_START = '(?=[@&])(?:(?<![a-z0-9])|(?<=@[\\w.-]+))';
const ZERO_WIDTH_SPACE = '\u200B';
// A backslash is no protection, since a bare URL before it takes it for its own.
const LIVE = new RegExp(`\\\\\\\\|\\\\?<|!(?=\\[)|${AT_WORD_START}${AT_SIGN}(?=[a-z0-9&\\\\])`, 'gi');
/** Edits the source in place, so the author's formatting and all code stay as they are. Gives up on tangled text. */
function defuse(markdown) {
    // An edit can move where code starts, so go on until a reading finds nothing.
    let text = markdown;
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const edited = defuseOnce(text);
        if (edited === text || edited === undefined)
            return edited;
        text = edited;
    }
    return undefined;
}
function defuseOnce(text) {
    // Raw HTML is switched off, because none will be left for GitHub to find.
    const tokens = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k)(text, { html: false, patienceMs: PATIENCE_MS });
    if (!tokens)
        return undefined;
    const source = ({ start, end }) => text.slice(start, end);
    // A definition holds for the whole post, and this one could take a backtick from another text's code.
    if (tokens.some((token) => /definitionLabel$/i.test(token.type) && source(token).includes('`')))
        return undefined;
    const isHarmless = (token) => CODE_BLOCKS.has(token.type) ||
        // A tag at the start of a line opens raw HTML even in the middle of a span.
        (token.type === 'codeText' && !/\n[ \t>]*</.test(source(token))) ||
        // `<?a@b.c>` is an address too, but at the start of a line it opens raw HTML.
        (token.type === 'autolink' && /^<\w/.test(source(token))) ||
        (ADDRESSES.has(token.type) && PLAIN_URL.test(source(token)));
    let result = '';
    let position = 0;
    for (const token of tokens) {
        if (token.start < position || !isHarmless(token))
            continue;
        result += defuseProse(text.slice(position, token.start)) + source(token);
        position = token.end;
    }
    // A fence that is left open would swallow what follows the text. Within a quote or list, it ends with that.
    const fences = tokens.filter(({ type, depth }) => type === 'codeFencedFenceSequence' && depth === 2);
    const open = fences.length % 2 === 1 && fences.at(-1);
    return result + defuseProse(text.slice(position)) + (open ? `\n${source(open)}` : '');
}
function defuseProse(prose) {
    return prose.replace(LIVE, (match) => {
        if (match === '\\\\')
            return match;
        if (match.endsWith('<'))
            return '&lt;';
        // An image becomes a link to it.
        return match + ZERO_WIDTH_SPACE;
    });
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


/***/ })

};
