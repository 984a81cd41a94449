export const id = 42;
export const ids = [42];
export const modules = {

/***/ 60042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Registry: () => (/* binding */ Registry)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/semver/ranges/max-satisfying.js
var max_satisfying = __webpack_require__(73193);
var max_satisfying_default = /*#__PURE__*/__webpack_require__.n(max_satisfying);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __webpack_require__(64737);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
// EXTERNAL MODULE: ./src/failure.ts
var failure = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/net/http.ts
var http = __webpack_require__(59663);
// EXTERNAL MODULE: ./src/net/retry.ts
var retry = __webpack_require__(37893);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/runner/platform.ts
var platform = __webpack_require__(30551);
// EXTERNAL MODULE: ./src/runner/process.ts
var runner_process = __webpack_require__(62687);
// EXTERNAL MODULE: ./src/runner/programs.ts
var programs = __webpack_require__(75573);
// EXTERNAL MODULE: ./src/safety/environment.ts
var environment = __webpack_require__(37027);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: ./src/runner/listing.ts
var listing = __webpack_require__(98642);
;// CONCATENATED MODULE: ./src/codex/unpack.ts












// Inflating is the slowest stage, and it idles whenever it waits for the main thread. Large batches make that rare.
const BATCH_BYTES = 4 * 2 ** 20;
/** A gzip header with no optional field, as npm writes it. */
const BARE_GZIP = Buffer.of(0x1f, 0x8b, 8, 0);
const BARE_GZIP_BYTES = 10;
const WANTED = /^package\/vendor\/[^/]+\/(?!codex-resources\/voice\/)/;
const STAGING = /^\.staging-(.*)-(\d+)-\w+$/;
const ABANDONED_MS = 60 * 60_000;
/** Hashes, inflates and extracts in one pass. `folder` appears whole, and only if the hash is right. */
async function unpack(archive, integrity, folder, signal) {
    const cache = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(folder));
    let staging;
    try {
        staging = createStaging(cache);
        const hash = (0,external_node_crypto_.createHash)('sha512');
        const readAhead = new external_node_stream_.PassThrough({ objectMode: true, highWaterMark: 2 });
        const download = (0,promises_.pipeline)(archive, (chunks) => hashedBatches(chunks, hash), readAhead, {
            signal,
        });
        const extraction = extractFrom(readAhead, staging);
        const [downloaded, extracted] = await Promise.allSettled([download, extraction]);
        if (downloaded.status === 'rejected')
            throw downloaded.reason;
        if (!integrity?.split(' ').includes(`sha512-${hash.digest('base64')}`)) {
            throw new failure/* Failure */.HR('install', 'The Codex package that was downloaded does not match its SHA-512 hash, so nothing was installed. Check the npm registry or mirror that this runner uses.');
        }
        if (extracted.status === 'rejected')
            throw extracted.reason;
        publish(staging, folder);
    }
    catch (error) {
        const { code = '' } = error;
        if (!/^E(ACCES|PERM|ROFS|NOSPC|NOTDIR)$/.test(code))
            throw error;
        throw new failure/* Failure */.HR('install', `The tool cache ${cache} can't be written (${code}). Free some space, or set RUNNER_TOOL_CACHE to a folder that can.`);
    }
    finally {
        archive.destroy();
        if (staging)
            (0,external_node_fs_.rmSync)(staging, { recursive: true, force: true });
    }
}
async function extractFrom(compressed, folder) {
    await (0,external_node_events_.once)(compressed, 'readable');
    const first = compressed.read() ?? Buffer.alloc(0);
    // Next to SHA-512, gzip's own checksum adds nothing but a tenth to the time. Skipping its header skips that too.
    const isBare = first.subarray(0, BARE_GZIP.length).equals(BARE_GZIP);
    const inflater = (isBare ? external_node_zlib_.createInflateRaw : external_node_zlib_.createGunzip)({
        chunkSize: BATCH_BYTES,
        highWaterMark: 2 * BATCH_BYTES,
    });
    inflater.write(first.subarray(isBare ? BARE_GZIP_BYTES : 0));
    compressed.on('error', (error) => inflater.destroy(error)).pipe(inflater);
    try {
        await (0,index_min/* extract */.o6)({
            input: inflater,
            cwd: folder,
            strip: 3,
            strict: true,
            preserveOwner: false,
            filter: (path, entry) => entry.type === 'File' && WANTED.test(path),
        });
    }
    finally {
        // The hash needs every byte, also of an archive that is corrupt.
        compressed.unpipe(inflater).resume();
    }
}
async function* hashedBatches(chunks, hash) {
    let pending = [];
    let size = 0;
    for await (const chunk of chunks) {
        hash.update(chunk);
        pending.push(chunk);
        size += chunk.length;
        if (size < BATCH_BYTES)
            continue;
        yield Buffer.concat(pending);
        pending = [];
        size = 0;
    }
    if (size > 0)
        yield Buffer.concat(pending);
}
function createStaging(cache) {
    (0,external_node_fs_.mkdirSync)(cache, { recursive: true });
    // A step that was killed leaves its folder. That of a job running beside this one stays.
    for (const { name, path } of (0,listing/* listFolder */.b)(cache)) {
        const [, host, pid] = STAGING.exec(name) ?? [];
        const age = () => Date.now() - ((0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
        if (pid && ((host === (0,external_node_os_.hostname)() && !(0,runner_process/* isRunning */.W_)(Number(pid))) || age() > ABANDONED_MS))
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
    }
    return (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(cache, `.staging-${(0,external_node_os_.hostname)()}-${process.pid}-`));
}
function publish(staging, folder) {
    (0,external_node_fs_.chmodSync)(staging, 0o755);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(folder), { recursive: true });
    try {
        (0,external_node_fs_.renameSync)(staging, folder);
    }
    catch (error) {
        // Another job got there first.
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'codex-package.json')))
            throw error;
    }
}

// EXTERNAL MODULE: ./src/codex/versions.ts
var codex_versions = __webpack_require__(6266);
;// CONCATENATED MODULE: ./src/codex/registry.ts















const PACKAGE = '@openai/codex';
/** The npm registry. Plain requests are the fast way; npm itself is the way that knows a mirror's credentials and proxy. */
class Registry {
    #step;
    #address;
    constructor(step) {
        this.#step = step;
    }
    async resolve(wanted) {
        if (codex_versions/* EXACT_VERSION */.XO.test(wanted))
            return wanted;
        const { versions, tags } = await this.#either(async () => {
            const packument = JSON.parse(await (0,http/* readText */.yR)(await this.#get(PACKAGE.replace('/', '%2f'))));
            return { versions: Object.keys(packument.versions), tags: packument['dist-tags'] };
        }, async () => {
            const view = await this.#view(PACKAGE, 'versions', 'dist-tags');
            return { versions: [view.versions].flat(), tags: view['dist-tags'] };
        });
        const releases = versions.filter((version) => !/-(linux|darwin|win32)-/.test(version));
        const version = Object.hasOwn(tags, wanted) ? tags[wanted] : valid_default()(wanted) && max_satisfying_default()(releases, wanted);
        if (!version || !codex_versions/* EXACT_VERSION */.XO.test(version) || !(0,codex_versions/* isAtLeast */.du)(version, codex_versions/* OLDEST_VERSION */.p8)) {
            throw new failure/* Failure */.HR('install', `\`codex-version\`: "${wanted}" matches no release of Codex from ${codex_versions/* OLDEST_VERSION */.p8} up. Leave it out to get the tested release.`);
        }
        return version;
    }
    /** Puts the package's files in `folder`. Without a built-in `integrity`, the registry's own is checked. */
    async download(version, integrity, folder) {
        const { signal, scratch } = this.#step;
        const start = Date.now();
        await this.#either(async () => {
            const dist = integrity
                ? { integrity }
                : JSON.parse(await (0,http/* readText */.yR)(await this.#get(`${PACKAGE.replace('/', '%2f')}/${version}`))).dist;
            await unpack(await this.#get(dist.tarball ?? `${PACKAGE}/-/codex-${version}.tgz`), dist.integrity, folder, signal);
        }, async () => {
            const spec = `${PACKAGE}@${version}`;
            const expected = integrity ?? (await this.#view(spec, 'dist', 'name')).dist.integrity;
            const file = (0,external_node_path_.join)(scratch, (0,external_node_path_.basename)(await this.#npm('pack', spec)));
            await unpack((0,external_node_fs_.createReadStream)(file), expected, folder, signal).finally(() => (0,external_node_fs_.rmSync)(file));
        });
        log/* info */.pq(`Installed Codex ${version} in ${(0,wording/* duration */.p0)(Date.now() - start)}.`);
    }
    async #either(direct, throughNpm) {
        const { signal } = this.#step;
        const mayPass = (error) => !(error instanceof failure/* Failure */.HR || error instanceof NotServed);
        try {
            return await (0,retry/* retry */.L5)(direct, (error, failures) => (mayPass(error) ? (0,retry/* backoff */.JN)(failures, 3) : undefined), signal);
        }
        catch (error) {
            signal.throwIfAborted();
            if (error instanceof failure/* Failure */.HR)
                throw error;
            log/* info */.pq(`A plain request to the registry failed (${(0,failure/* messageOf */.bD)(error)}), so npm takes over.`);
            return throughNpm().catch((npmError) => {
                if (npmError instanceof failure/* Failure */.HR)
                    throw npmError;
                throw new failure/* Failure */.HR('install', `Codex could not be downloaded: ${(0,failure/* messageOf */.bD)(error)}. Check \`codex-version\`, and that this runner can reach its npm registry (\`npm_config_registry\`).\n${(0,failure/* messageOf */.bD)(npmError)}`);
            });
        }
    }
    async #get(path) {
        this.#address ??= this.#findAddress();
        let url = new URL(path, await this.#address);
        for (let hops = 0;; hops++) {
            const headers = {
                accept: path.endsWith('codex') ? 'application/vnd.npm.install-v1+json, application/json' : '*/*',
            };
            const reply = await (0,http/* send */.tN)(url, { headers, signal: this.#step.signal, idleMs: 30_000 });
            if (reply.statusCode === 200)
                return reply;
            reply.resume();
            const isPassing = reply.statusCode >= 500 || reply.statusCode === 429;
            if (!reply.headers.location || hops === 5)
                throw new (isPassing ? Error : NotServed)(`${url.host} answered ${reply.statusCode} for ${url.pathname}`);
            url = new URL(reply.headers.location, url);
        }
    }
    async #findAddress() {
        let address = process.env.npm_config_registry || process.env.NPM_CONFIG_REGISTRY;
        if (!address) {
            if (!(0,programs/* findProgram */.Kp)('npm'))
                throw new failure/* Failure */.HR('install', 'There is no npm on PATH to name a registry. Set `npm_config_registry` to the address of an npm registry.');
            const settings = await this.#npm('config', 'get', '@openai:registry', 'registry');
            address = /=(https?:\S+)/.exec(settings)?.[1] ?? '';
        }
        if (!URL.canParse(address))
            throw new failure/* Failure */.HR('install', 'The npm registry’s address is not a URL. Correct `npm_config_registry`.');
        return address.replace(/\/*$/, '/');
    }
    async #view(spec, ...fields) {
        return [JSON.parse(await this.#npm('view', spec, ...fields, '--json'))].flat()[0];
    }
    async #npm(...args) {
        const npm = (0,programs/* findProgram */.Kp)('npm');
        if (!npm)
            throw new Error('There is no npm on PATH to try instead.');
        const { scratch, signal } = this.#step;
        // A package.json stops npm from looking further up for a project, whose .npmrc could name any registry.
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(scratch, 'package.json'), '{}');
        const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !(0,environment/* isReserved */.Bs)(name)));
        const argv = platform/* platform */.iD.script(npm, [
            ...args,
            '--loglevel=error',
            '--no-update-notifier',
            '--fetch-retries=1',
            '--fetch-retry-mintimeout=1000',
        ]);
        const { exitCode, stdout, stderr } = await (0,runner_process/* capture */.Fg)({ argv, env: { ...env, PATH: (0,programs/* trustedPath */.zu)().join(external_node_path_.delimiter) }, cwd: scratch }, signal);
        if (exitCode !== 0)
            throw new Error(stderr);
        return stdout;
    }
}
/** An answer that asking again won't change. */
class NotServed extends Error {
}


/***/ })

};
