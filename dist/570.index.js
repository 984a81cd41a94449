export const id = 570;
export const ids = [570];
export const modules = {

/***/ 94144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ describeUsage),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42179);

const NO_USAGE = { input: 0, cachedInput: 0, output: 0, reasoningOutput: 0 };
function addUsage(a, b, factor = 1) {
    const sum = (kind) => Math.max(a[kind] + factor * b[kind], 0);
    return {
        input: sum('input'),
        cachedInput: sum('cachedInput'),
        output: sum('output'),
        reasoningOutput: sum('reasoningOutput'),
    };
}
function describeUsage({ input, cachedInput, output }) {
    return `${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(input)} tokens in (${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(cachedInput)} cached), ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(output)} out`;
}


/***/ }),

/***/ 1633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ Failure),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   h_: () => (/* binding */ asFailure)
/* harmony export */ });
/* unused harmony export FAILURES */
/** Every value of the `conclusion` output that means failure. `docs/troubleshooting.md` explains each. */
const FAILURES = (/* unused pure expression or super */ null && ([
    'invalid-input',
    'forbidden',
    'install',
    'sandbox',
    'unauthorized',
    'quota',
    'rate-limit',
    'unreachable',
    'api',
    'budget',
    'timeout',
    'cancelled',
    'codex',
    'no-answer',
    'schema',
    'too-large',
    'github',
    'findings',
    'target',
    'verify',
    'policy',
    'artifact',
    'conflict',
    'error',
]));
/** A failure that the action understands. Its message gives the cause and the remedy. */
class Failure extends Error {
    conclusion;
    constructor(conclusion, message) {
        super(message);
        this.conclusion = conclusion;
    }
}
function messageOf(error) {
    if (error instanceof AggregateError && !error.message)
        return messageOf(error.errors[0]);
    if (!(error instanceof Error))
        return String(error);
    const { statusCode, code } = error;
    return error.message || [error.name, statusCode, code].filter(Boolean).join(' ');
}
function asFailure(error) {
    if (error instanceof Failure)
        return error;
    return new Failure('error', `Unexpected error: ${messageOf(error)}\nIf it comes back on a re-run, please report it.`);
}


/***/ }),

/***/ 94346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ startGateway)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/codex/usage.ts
var codex_usage = __webpack_require__(94144);
// EXTERNAL MODULE: ./src/failure.ts
var failure = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/net/http.ts
var http = __webpack_require__(59663);
// EXTERNAL MODULE: ./src/safety/secrets.ts
var secrets = __webpack_require__(81455);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/net/retry.ts
var retry = __webpack_require__(37893);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/text/json.ts
var json = __webpack_require__(21789);
;// CONCATENATED MODULE: ./src/gateway/credential.ts








const Exchanged = dist/* object */.Ikc({ access_token: dist/* string */.YjP(), expires_in: dist/* optional */.lqM(dist/* number */.aig(), 3600) });
const FEDERATION_REMEDY = 'Check `identity-provider-id`, `service-account-id` and `oidc-audience` against the mapping at OpenAI.';
function bearerFor(credential) {
    if (credential.kind === 'key') {
        return {
            token: async () => credential.key,
            remedy: 'Check that `openai-api-key` is a current key for this endpoint, with access to the model.',
        };
    }
    let current;
    let renewAt = 0;
    async function renew(signal) {
        const pause = (error, failures) => (error instanceof failure/* Failure */.HR ? undefined : (0,retry/* backoff */.JN)(failures, 4));
        try {
            const { access_token, expires_in } = await (0,retry/* retry */.L5)(() => exchange(credential, signal), pause, signal);
            renewAt = Date.now() + expires_in * 1000 * 0.8;
            return access_token;
        }
        catch (error) {
            renewAt = 0;
            throw error;
        }
    }
    return {
        remedy: FEDERATION_REMEDY,
        token(signal) {
            if (!current || Date.now() >= renewAt) {
                // Requests that come meanwhile share this exchange.
                renewAt = Number.POSITIVE_INFINITY;
                current = renew(signal);
            }
            return current;
        },
    };
}
async function exchange(federation, signal) {
    const subjectToken = await core/* getIDToken */.V9(federation.audience).catch((error) => {
        throw new failure/* Failure */.HR('unauthorized', `GitHub gave no OIDC token: ${(0,failure/* messageOf */.bD)(error)}\nThe job needs the permission \`id-token: write\`.`);
    });
    log/* mask */.dK(subjectToken);
    const reply = await (0,http/* send */.tN)(new URL(federation.tokenUrl), {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({
            grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
            subject_token: subjectToken,
            subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
            identity_provider_id: federation.identityProviderId,
            service_account_id: federation.serviceAccountId,
        }),
        signal,
        idleMs: 30_000,
    });
    const body = await (0,http/* readText */.yR)(reply);
    const exchanged = (0,json/* parseJsonAs */.W)(Exchanged, body);
    if (exchanged) {
        log/* mask */.dK(exchanged.access_token);
        return exchanged;
    }
    const problem = `The token exchange answered ${reply.statusCode}: ${(0,wording/* clip */.$Q)(log/* inert */.tJ(body), 300)}`;
    throw reply.statusCode >= 500 || reply.statusCode === 429
        ? new Error(problem)
        : new failure/* Failure */.HR('unauthorized', `${problem}\n${FEDERATION_REMEDY}`);
}

// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/parse.js + 1 modules
var parse = __webpack_require__(46085);
;// CONCATENATED MODULE: ./src/gateway/meter.ts



/** Far more than a model writes, and Codex takes many seconds to read a larger event. */
const EVENT_BYTES = 16 * 2 ** 20;
const tokens = dist/* fallback */.NpB(dist/* number */.aig(), 0);
const Finished = dist/* object */.Ikc({
    type: dist/* picklist */.KIO(['response.completed', 'response.incomplete', 'response.failed']),
    response: dist/* object */.Ikc({
        usage: dist/* object */.Ikc({
            input_tokens: tokens,
            input_tokens_details: dist/* nullish */.cl6(dist/* object */.Ikc({ cached_tokens: tokens })),
            output_tokens: tokens,
            output_tokens_details: dist/* nullish */.cl6(dist/* object */.Ikc({ reasoning_tokens: tokens })),
        }),
    }),
});
/** Reads the usage out of a response's events as they pass by. */
function createMeter(onUsage, onOversized) {
    const decoder = new TextDecoder();
    let isOversized = false;
    const parser = (0,parse/* createParser */.C)({
        maxBufferSize: EVENT_BYTES,
        onError: ({ type }) => {
            isOversized = type === 'max-buffer-size-exceeded';
            if (isOversized)
                onOversized();
        },
        onEvent: ({ data }) => {
            const usage = data.includes('"usage"') && (0,json/* parseJsonAs */.W)(Finished, data)?.response.usage;
            if (!usage)
                return;
            onUsage({
                input: usage.input_tokens,
                cachedInput: usage.input_tokens_details?.cached_tokens ?? 0,
                output: usage.output_tokens,
                reasoningOutput: usage.output_tokens_details?.reasoning_tokens ?? 0,
            });
        },
    });
    return (chunk) => {
        if (!isOversized)
            parser.feed(decoder.decode(chunk, { stream: true }));
    };
}

;// CONCATENATED MODULE: ./src/gateway/upstream.ts








// With 6 s for each connection, four tries give up on an unreachable host within 30 s.
const TRIES = { unreachable: 4, serverError: 6, rateLimit: 9 };
const ErrorBody = dist/* object */.Ikc({ error: dist/* object */.Ikc({ message: dist/* string */.YjP() }) });
/** An answer other than a stream of events. */
class Rejection extends Error {
    status;
    headers;
    body;
    constructor(status, headers, body) {
        super((0,wording/* clip */.$Q)((0,wording/* oneLine */.TN)((0,json/* parseJsonAs */.W)(ErrorBody, body)?.error.message ?? body), 500) || 'no reason given');
        this.status = status;
        this.headers = headers;
        this.body = body;
    }
    get isSpentQuota() {
        return (this.status === 402 ||
            /insufficient_quota|billing_hard_limit|spend_limit_exceeded|credit_balance_exhausted/.test(this.body));
    }
}
/** Posts one request, waiting out what will pass. Throws a Failure to end the run, or a Rejection for Codex to handle. */
async function callUpstream(upstream, headers, body, signal) {
    async function attempt() {
        const authorization = `Bearer ${await upstream.bearer.token(signal)}`;
        const reply = await (0,http/* send */.tN)(upstream.endpoint, {
            method: 'POST',
            headers: { ...headers, authorization },
            body,
            signal,
        });
        if (reply.statusCode === 200 && !reply.headers['content-type']?.includes('html'))
            return reply;
        // Some endpoints quote the key that they refuse.
        throw new Rejection(reply.statusCode, reply.headers, secrets/* secrets */.O.redact(await (0,http/* readText */.yR)(reply)));
    }
    const failures = { unreachable: 0, serverError: 0, rateLimit: 0 };
    function pauseAfter(error) {
        const kind = passingKindOf(error);
        const usual = kind && (0,retry/* backoff */.JN)(++failures[kind], TRIES[kind]);
        if (usual === undefined)
            return undefined;
        const pause = (error instanceof Rejection ? (0,retry/* requestedPause */.X4)(error.headers) : undefined) ?? usual;
        if (Date.now() + pause > upstream.deadline)
            return undefined;
        const problem = error instanceof Rejection ? `answered ${error.status}` : `could not be reached (${(0,failure/* messageOf */.bD)(error)})`;
        log/* info */.pq(`The API ${problem}. Trying again in ${(0,wording/* duration */.p0)(pause)}.`);
        return pause;
    }
    try {
        return await (0,retry/* retry */.L5)(attempt, pauseAfter, signal);
    }
    catch (error) {
        signal.throwIfAborted();
        throw explain(error, upstream);
    }
}
function passingKindOf(error) {
    if (error instanceof failure/* Failure */.HR)
        return undefined;
    if (!(error instanceof Rejection))
        return 'unreachable';
    if (error.isSpentQuota)
        return undefined;
    if (error.status === 429)
        return 'rateLimit';
    return error.status === 408 || error.status >= 500 ? 'serverError' : undefined;
}
function explain(error, { endpoint, bearer }) {
    if (error instanceof failure/* Failure */.HR)
        return error;
    if (!(error instanceof Rejection)) {
        return new failure/* Failure */.HR('unreachable', `${endpoint.host} could not be reached: ${(0,failure/* messageOf */.bD)(error)}. Check \`responses-api-endpoint\`, and the runner's network and proxy.`);
    }
    const { status } = error;
    const answer = `(${status} from ${endpoint.host}: ${error.message})`;
    if (error.isSpentQuota)
        return new failure/* Failure */.HR('quota', `The account's quota is spent ${answer}. Add credit, or raise its limit.`);
    if (status === 401 || status === 403)
        return new failure/* Failure */.HR('unauthorized', `The API refused the credential ${answer}. ${bearer.remedy}`);
    if (status === 429)
        return new failure/* Failure */.HR('rate-limit', `The rate limit did not lift in time ${answer}. Run the job again later, or run fewer at once.`);
    if (status >= 500 || status === 408)
        return new failure/* Failure */.HR('api', `The API kept failing ${answer}. Run the job again later.`);
    // Codex can recover from some of these, such as a history that has grown too long.
    if (status === 400)
        return error;
    return new failure/* Failure */.HR('api', `The endpoint did not take the request ${answer}. Check \`model\`, and that \`responses-api-endpoint\` is the full URL of a Responses API. Redirects are not followed.`);
}

;// CONCATENATED MODULE: ./src/gateway/gateway.ts












const REQUEST_BYTES = 64 * 2 ** 20;
const NOT_FORWARDED = /^(host|connection|keep-alive|transfer-encoding|content-length|te|trailer|upgrade|expect|proxy-.*|authorization|(set-)?cookie)$/;
/** A loopback proxy for the Responses call. It adds the real credential, so that Codex never has it. */
async function startGateway({ credential, endpoint, maxTokens }, hooks) {
    const token = `codex-exec-${(0,external_node_crypto_.randomBytes)(24).toString('hex')}`;
    const upstream = { endpoint: new URL(endpoint), bearer: bearerFor(credential), deadline: hooks.deadline };
    let usage = codex_usage/* NO_USAGE */.yJ;
    async function forward(request, response) {
        const hungUp = new AbortController();
        response.on('close', () => response.writableFinished || hungUp.abort());
        const body = await (0,http/* readBody */.x8)(request, REQUEST_BYTES).catch((error) => {
            throw error instanceof RangeError
                ? new failure/* Failure */.HR('too-large', 'Codex made a request of more than 64 MiB. Attach fewer or smaller images.')
                : error;
        });
        await hooks.opens;
        const spent = usage.input + usage.output;
        if (maxTokens !== undefined && spent >= maxTokens) {
            throw new failure/* Failure */.HR('budget', `Codex has used ${(0,wording/* number */.ai)(spent)} tokens, and \`max-tokens\` is ${(0,wording/* number */.ai)(maxTokens)}. Raise it, or ask for less.`);
        }
        // The meter can't read a compressed stream.
        const reply = await callUpstream(upstream, { ...forwarded(request.headers), 'accept-encoding': 'identity' }, body, hungUp.signal);
        response.writeHead(200, forwarded(reply.headers));
        const count = (more) => {
            usage = (0,codex_usage/* addUsage */.vk)(usage, more);
        };
        const meter = createMeter(count, () => {
            hooks.onFailure(new failure/* Failure */.HR('too-large', 'The model sent more than 16 MiB in one piece. Ask Codex to write long results to a file.'));
            response.destroy();
        });
        await (0,promises_.pipeline)(reply.on('data', meter), response);
    }
    // Closing an idle connection would race with Codex's next request.
    const server = (0,external_node_http_.createServer)({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
        if (!matches(request.headers.authorization ?? '', `Bearer ${token}`))
            return refuse(response, 401, 'This is not the token of this step.');
        if (request.method !== 'POST' || request.url !== '/v1/responses')
            return refuse(response, 404, 'Only POST /v1/responses is forwarded.');
        forward(request, response).catch((error) => {
            if (error instanceof Rejection)
                return response.writeHead(error.status, { 'content-type': 'application/json' }).end(error.body);
            // A stream that broke is Codex's to try again.
            if (!(error instanceof failure/* Failure */.HR))
                return response.destroy();
            hooks.onFailure(error);
            // Codex would retry any other status.
            refuse(response, 400, error.message);
        });
    });
    await (0,external_node_events_.once)(server.listen(0, '127.0.0.1'), 'listening');
    return {
        url: `http://127.0.0.1:${server.address().port}/v1`,
        token,
        usage: () => usage,
        close: () => server.close().closeAllConnections(),
    };
}
function forwarded(headers) {
    return Object.fromEntries(Object.entries(headers).filter(([name, value]) => !NOT_FORWARDED.test(name) && !secrets/* secrets */.O.foundIn(String(value))));
}
function matches(given, expected) {
    const [a, b] = [Buffer.from(given), Buffer.from(expected)];
    return a.length === b.length && (0,external_node_crypto_.timingSafeEqual)(a, b);
}
function refuse(response, status, message) {
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }));
}


/***/ }),

/***/ 42756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ProxyAgent: () => (/* binding */ ProxyAgent),
/* harmony export */   fetch: () => (/* binding */ fetch)
/* harmony export */ });
// The toolkit imports `undici` only for proxies, and loading it costs every step 30 ms. Node ships the same
// library and takes the proxy from the environment (see http.ts), so tsconfig.json points the bundle here.
class ProxyAgent {
}
function fetch(url, options) {
    return globalThis.fetch(url, { ...options, dispatcher: undefined });
}


/***/ }),

/***/ 59663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ useProxyFromEnvironment),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   tN: () => (/* binding */ send),
/* harmony export */   x8: () => (/* binding */ readBody),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1633);


const CONNECT_TIMEOUT_MS = 6_000;
function isLoopback(url) {
    return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
}
/** For every request of this process. Like curl, git and npm, it takes a proxy with no scheme. */
function useProxyFromEnvironment() {
    for (const [name, value] of Object.entries(process.env)) {
        if (!/^https?_proxy$/i.test(name) || !value)
            continue;
        const url = value.includes('://') ? value : `http://${value}`;
        if (!URL.canParse(url))
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('invalid-input', `${name} is not a URL. Set it to one like http://proxy:3128.`);
        process.env[name] = url;
    }
    node_http__WEBPACK_IMPORTED_MODULE_0___default().setGlobalProxyFromEnv();
}
// The global agents follow the proxy variables. A proxy's loopback is not ours.
const direct = new (node_http__WEBPACK_IMPORTED_MODULE_0___default().Agent)({ keepAlive: true });
/** One request, streamed, with no redirect followed. `fetch` takes 25 ms longer to start and copies more. */
async function send(url, { body, idleMs = 0, ...options }) {
    const secure = url.protocol === 'https:';
    const transport = secure ? await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23)) : (node_http__WEBPACK_IMPORTED_MODULE_0___default());
    const agent = !secure && isLoopback(url) ? direct : undefined;
    return new Promise((resolve, reject) => {
        const request = transport.request(url, { ...options, agent }, (reply) => resolve(reply));
        const giveUp = (reason) => () => {
            const error = new Error(`${url.host} ${reason}`);
            reject(error);
            request.destroy(error);
        };
        const connecting = setTimeout(giveUp('did not accept the connection'), CONNECT_TIMEOUT_MS);
        request.on('socket', (socket) => {
            if (socket.connecting)
                socket.once(secure ? 'secureConnect' : 'connect', () => clearTimeout(connecting));
            else
                clearTimeout(connecting);
        });
        request.on('close', () => clearTimeout(connecting));
        request.setTimeout(idleMs, idleMs ? giveUp('stopped answering') : undefined);
        request.on('error', reject);
        request.end(body);
    });
}
/** Reads a whole body, or throws once it passes `limit` bytes. */
async function readBody(stream, limit) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        size += chunk.length;
        if (size > limit)
            throw new RangeError(`the body is larger than ${limit} bytes`);
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
async function readText(reply) {
    return (await readBody(reply, 32 * 2 ** 20)).toString();
}


/***/ }),

/***/ 37893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ backoff),
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   X4: () => (/* binding */ requestedPause)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Calls `attempt` until it succeeds or `pauseAfter` returns no pause. */
async function retry(attempt, pauseAfter, signal) {
    for (let failures = 1;; failures++) {
        try {
            return await attempt();
        }
        catch (error) {
            signal.throwIfAborted();
            const pause = pauseAfter(error, failures);
            if (pause === undefined)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause, undefined, { signal });
        }
    }
}
/** 0.5 s, 1 s, 2 s and so on up to 30 s, until `tries` attempts have failed. */
function backoff(failures, tries) {
    return failures < tries ? Math.min(250 * 2 ** failures, 30_000) : undefined;
}
/** The pause in milliseconds that a server asks for, if it does. */
function requestedPause(headers, now = Date.now()) {
    const after = String(headers['retry-after'] ?? '').trim() || 'none';
    const pauses = [
        Number(headers['retry-after-ms'] || Number.NaN),
        Number(after) * 1000,
        Date.parse(after) - now,
        headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) * 1000 - now : Number.NaN,
    ];
    const pause = pauses.find(Number.isFinite);
    return pause === undefined ? undefined : Math.max(pause, 0);
}


/***/ }),

/***/ 46472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   Os: () => (/* binding */ group),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   dK: () => (/* binding */ mask),
/* harmony export */   pq: () => (/* binding */ info),
/* harmony export */   tJ: () => (/* binding */ inert),
/* harmony export */   z3: () => (/* binding */ error)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81455);
/* harmony import */ var _text_unseen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35991);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42179);




const ANNOTATION_LENGTH = 4_000;
/**
 * Text that the runner can only print. It obeys `::command::` at the start of a line and `##[command]` anywhere,
 * and a control or invisible character could hide either, or a secret, from the checks below.
 */
function inert(text) {
    const visible = (0,_text_unseen_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutInvisibles */ .j)((0,_text_unseen_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutTerminalCodes */ .z)(_safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O.redact(text)).replace(/\r\n?/g, '\n'));
    return _safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O
        .redact(visible)
        .replaceAll('##[', '## [')
        .replace(/(^|\n)([^\S\n]*)::/g, '$1$2: :');
}
function info(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(inert(text));
}
function group(title, body) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .startGroup */ .Oh((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(inert(title)), 200));
    if (body)
        info(body);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .endGroup */ .N4();
}
/** Folds away what a library prints while it works. */
function folded(title, work) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .group */ .Os(title, work);
}
function warning(message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(inert(message), ANNOTATION_LENGTH));
}
function error(title, message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(inert(message), ANNOTATION_LENGTH), { title });
}
/** Redacts a credential here, and has the runner mask it in later steps too. */
function mask(credential) {
    _safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O.add(credential);
    if (_safety_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O.foundIn(credential))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(credential);
}


/***/ }),

/***/ 30551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YL: () => (/* binding */ STRATEGIES),
/* harmony export */   iD: () => (/* binding */ platform)
/* harmony export */ });
/* unused harmony export describePlatform */
// What differs between Linux, macOS and Windows.
const STRATEGIES = ['drop-sudo', 'isolate', 'unprivileged-user', 'read-only', 'unsafe'];
function shellShim(name, argv) {
    const words = argv.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
    return { [name]: `#!/bin/sh\nexec ${words.join(' ')} "$@"\n` };
}
const unix = {
    probesSandbox: true,
    shell: (script) => ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', script],
    executableSuffixes: [''],
    script: (path, args) => [path, ...args],
    shims: shellShim,
};
function describePlatform(os, arch) {
    const target = `${os}-${arch}`;
    if (os === 'win32') {
        return {
            name: 'Windows',
            target,
            strategies: ['unsafe'],
            gentleStrategy: 'unsafe',
            hasJail: false,
            probesSandbox: false,
            sandboxWord: 'windows',
            strays: 'taskkill',
            shell: (script) => [
                'pwsh',
                '-NoProfile',
                '-Command',
                `$ErrorActionPreference = 'Stop'\n${script}\nexit $LASTEXITCODE`,
            ],
            executableSuffixes: ['.exe', '.cmd'],
            script: (path, args) => ['cmd.exe', '/d', '/c', 'call', path, ...args],
            shims: (name, argv) => ({
                ...shellShim(name, argv),
                [`${name}.cmd`]: `@${argv.map((word) => `"${word}"`).join(' ')} %*\r\n`,
            }),
        };
    }
    if (os === 'darwin') {
        const strategies = STRATEGIES.filter((strategy) => strategy !== 'isolate');
        return {
            ...unix,
            name: 'macOS',
            target,
            strategies,
            gentleStrategy: 'unsafe',
            hasJail: false,
            sandboxWord: 'macos',
            strays: 'ps',
        };
    }
    return {
        ...unix,
        name: 'Linux',
        target,
        strategies: STRATEGIES,
        gentleStrategy: 'isolate',
        hasJail: true,
        sandboxWord: 'linux',
        strays: 'proc',
    };
}
const platform = describePlatform(process.platform, process.arch);


/***/ }),

/***/ 62687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   eF: () => (/* binding */ run),
/* harmony export */   gW: () => (/* binding */ runAttached)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30551);







/** Marks a process and its descendants, so that one that left the process group can still be found. */
const TREE_MARK = 'CODEX_EXEC_TREE';
const BWRAP = Buffer.from('bwrap:');
/** Runs a command to its exit code. When it ends or `signal` fires, so does all that it started. */
async function run(command, streams) {
    let started = false;
    const complaint = [];
    const exitCode = await runOnce(command, {
        ...streams,
        onStdout(chunk) {
            started = true;
            streams.onStdout(chunk);
        },
        onStderr(chunk) {
            started ||= complaint.length > 0 ? complaint.length > 8 : !chunk.subarray(0, 6).equals(BWRAP);
            complaint.push(chunk);
            if (started)
                complaint.splice(0).forEach(streams.onStderr);
        },
    });
    const next = !started && complaint.length > 0 && command.afterFalseStart?.();
    if (next)
        return run(next, streams);
    complaint.forEach(streams.onStderr);
    return exitCode;
}
async function runOnce(command, { signal, input, onStdout, onStderr }) {
    signal.throwIfAborted();
    const [file = '', ...args] = command.argv;
    const mark = command.sweep ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)() : undefined;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(file, args, {
        cwd: command.cwd,
        env: { ...command.env, [TREE_MARK]: mark },
        detached: _platform_js__WEBPACK_IMPORTED_MODULE_6__/* .platform */ .iD.strays !== 'taskkill',
    });
    const endTree = () => (command.end ?? killTree)(child, mark);
    let reads = 0;
    child.stdout.on('data', onStdout).on('data', () => reads++);
    child.stderr.on('data', onStderr).on('data', () => reads++);
    // A command that exits without reading its input says why by itself.
    child.stdin.on('error', () => { }).end(input);
    signal.addEventListener('abort', endTree);
    try {
        const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'exit');
        endTree();
        // A survivor could hold the pipes open for ever, so take only what is in them now.
        for (let turns = 0, seen = -1; seen !== reads && turns < 100; turns++) {
            seen = reads;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_5__.setImmediate)();
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_5__.setImmediate)();
        }
        signal.throwIfAborted();
        return code ?? 128;
    }
    finally {
        signal.removeEventListener('abort', endTree);
        child.stdout.destroy();
        child.stderr.destroy();
    }
}
/** Runs a command whose output is small. */
async function capture(command, signal) {
    const stdout = [];
    const stderr = [];
    const exitCode = await run(command, {
        signal,
        onStdout: (chunk) => stdout.push(chunk),
        onStderr: (chunk) => stderr.push(chunk),
    });
    return { exitCode, stdout: Buffer.concat(stdout).toString().trim(), stderr: Buffer.concat(stderr).toString().trim() };
}
/** Runs a command on this process's own streams, and passes on a request to stop. */
async function runAttached({ argv: [file = '', ...args], env, cwd, end }) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(file, args, { cwd, env, stdio: 'inherit' });
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => (end ? end() : child.kill(signal)));
    const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'exit');
    return code ?? 128;
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
function killTree({ pid, exitCode }, mark) {
    if (pid === undefined)
        return;
    if (_platform_js__WEBPACK_IMPORTED_MODULE_6__/* .platform */ .iD.strays === 'taskkill') {
        const taskkill = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
        if (exitCode === null)
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(taskkill, ['/pid', String(pid), '/t', '/f']);
        return;
    }
    kill(-pid);
    // Again, in case one of them forked meanwhile.
    for (let round = 0; mark && round < 10; round++) {
        if (markedProcesses(`${TREE_MARK}=${mark}`).filter(kill).length === 0)
            return;
    }
}
function kill(pid) {
    try {
        return process.kill(pid, 'SIGKILL');
    }
    catch {
        return false;
    }
}
function markedProcesses(variable) {
    if (_platform_js__WEBPACK_IMPORTED_MODULE_6__/* .platform */ .iD.strays === 'ps') {
        const listing = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-AEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: 2 ** 28 });
        return listing.stdout.split('\n').flatMap((row) => (row.includes(variable) ? [Number.parseInt(row, 10)] : []));
    }
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readdirSync)('/proc')
        .map(Number)
        .filter((pid) => {
        try {
            return pid > 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(`/proc/${pid}/environ`).includes(variable);
        }
        catch {
            return false;
        }
    });
}


/***/ }),

/***/ 81455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ secrets)
/* harmony export */ });
/* unused harmony export Redactor */
const MASK = '***';
/** A short word or number is a placeholder (`ollama`, `postgres`), and masking it would corrupt ordinary text. */
function isDistinctive(value) {
    return value.length >= 16 || (value.length >= 6 && /[a-z]/i.test(value) && /[^a-z]/i.test(value));
}
/** The part of the Base64 that stays the same whatever surrounds the value, at each of its three alignments. */
function base64Cores(bytes) {
    return [0, 1, 2].map((offset) => {
        const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
        return encoded.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
    });
}
function spellings(value) {
    const bytes = Buffer.from(value);
    const hex = bytes.toString('hex');
    const base64 = base64Cores(bytes);
    return [
        value,
        JSON.stringify(value).slice(1, -1),
        encodeURIComponent(value.toWellFormed()),
        hex,
        hex.toUpperCase(),
        ...base64,
        ...base64.map((core) => core.replaceAll('+', '-').replaceAll('/', '_')),
        // The `base64` command wraps its output at 76 columns.
        ...(base64[0]?.slice(0, 760).match(/.{16,76}/g) ?? []),
    ];
}
/** Knows the run's secrets, plain or encoded, and takes them out of text. */
class Redactor {
    #spellings = [];
    add(secret) {
        const value = secret?.trim() ?? '';
        if (!isDistinctive(value))
            return;
        const lines = value.split(/\r?\n/).filter((line) => line.length >= 32 && !line.startsWith('-----'));
        const all = new Set([...this.#spellings, ...spellings(value), ...lines]);
        // Longest first, so that a secret inside another leaves none of the larger one behind.
        this.#spellings = [...all].sort((a, b) => b.length - a.length);
    }
    foundIn(text) {
        return this.#spellings.some((spelling) => text.includes(spelling));
    }
    redact(text) {
        return this.#spellings.reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text);
    }
}
/** All that leaves the step passes through this one. */
const secrets = new Redactor();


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


/***/ }),

/***/ 21789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseJsonAs)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77934);

/** The value in `text`, if that is JSON of the given shape. */
function parseJsonAs(schema, text) {
    try {
        return valibot__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qgA(schema, JSON.parse(text));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 35991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ withoutInvisibles),
/* harmony export */   z: () => (/* binding */ withoutTerminalCodes)
/* harmony export */ });
// What is in a text, but not for a person to see.
// Node's `stripVTControlCharacters` takes seconds over one line of unfinished codes.
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes are made of them
const TERMINAL_CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;
const INVISIBLE = /[^\P{Cc}\n\t]|\p{Default_Ignorable_Code_Point}/gu;
/** Text less its colours and other codes for a terminal. */
function withoutTerminalCodes(text) {
    return text.replace(TERMINAL_CODE, '');
}
/** Text less its control and zero-width characters. Tabs and line feeds stay. */
function withoutInvisibles(text) {
    return text.replace(INVISIBLE, '');
}


/***/ }),

/***/ 42179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/** 1234567 as 1,234,567. `toLocaleString` would load ICU's data, which takes 10 ms. */
function number(value) {
    return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}
function count(value, noun) {
    return `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
}
function duration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 60)
        return `${(milliseconds / 1000).toFixed(1)} s`;
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
/** The first few items, and how many more there are. */
function some(items, most = 10) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${number(items.length - most)} more` : shown;
}
/** At most `length` UTF-16 units, with no character split. */
function clip(text, length) {
    if (text.length <= length)
        return text;
    // A plain slice would keep the whole of a large string alive.
    return Buffer.from(`${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`).toString();
}
function oneLine(text) {
    return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
function shortSha(sha) {
    return sha.slice(0, 7);
}


/***/ })

};
