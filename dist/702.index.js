export const id = 702;
export const ids = [702];
export const modules = {

/***/ 6702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createOctokit: () => (/* binding */ createOctokit)
/* harmony export */ });
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85555);

const REQUEST_TIMEOUT_MS = 120_000;
function createOctokit(connection) {
    const options = { userAgent: 'codex-exec-action', log: { debug() { }, info() { }, warn() { }, error() { } } };
    // A public repository can be read with no token, which the command-line tool relies on.
    const octokit = new _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .GitHub */ .gq(connection.token ? (0,_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .getOctokitOptions */ .EG)(connection.token, options) : options);
    // Each page is retried by itself. A caller's `request` can say that a POST is `repeatable`, or ask for one try, `once`.
    octokit.hook.wrap('request', (request, endpoint) => {
        const attempt = async () => {
            // The inner hooks are bound to this very object.
            endpoint.request = {
                ...endpoint.request,
                signal: AbortSignal.any([connection.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]),
            };
            const response = await request(endpoint);
            // Octokit takes a reply that breaks off for an empty one.
            if (response.data === '' && response.headers['content-type']?.includes('json') && response.status !== 204)
                throw new Error('the reply broke off');
            return response;
        };
        if (endpoint.request?.once)
            return attempt();
        return connection.withRetries(attempt, {
            repeatable: endpoint.method !== 'POST' || endpoint.request?.repeatable === true,
        });
    });
    return octokit;
}


/***/ })

};
