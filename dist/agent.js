"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_action = require("./action.js");
const require_libraries = require("./libraries.js");
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_http = require("node:http");
const require_octokit = require("./octokit.js");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
let node_net = require("node:net");
let node_dns = require("node:dns");
let node_https = require("node:https");
let node_stream_promises = require("node:stream/promises");
node_http = require_rolldown_runtime.__toESM(node_http, 1);
node_https = require_rolldown_runtime.__toESM(node_https, 1);
// src/codex/model.ts
function describeModel({ model, effort }) {
	if (!model) return void 0;
	return effort ? `${require_action.inlineCode(model, 100)} at ${require_action.inlineCode(effort, 20)} effort` : require_action.inlineCode(model, 100);
}
// src/actions/terminal.ts
function send(command, text) {
	process.stdout.write(`::${command}::${require_action.secrets.redact(text).replace(/[%\r\n]/g, encodeURIComponent)}\n`);
}
function showQuote(text) {
	send("quote", text);
}
function holdReply(text) {
	send("reply", text);
}
function showResult(text) {
	send("result", text);
}
// src/codex/transcript.ts
const HEARTBEAT_MS = 3e4;
const SUMMARY_ROWS = 100;
const DETAILED_LOG_LENGTH = 2e6;
const LOG_LENGTH = 3e6;
function excerpt(text, head = 20, tail = 60) {
	const lines = text.trimEnd().split("\n");
	const omitted = lines.length - head - tail;
	return (omitted > 1 ? [
		...lines.slice(0, head),
		`\u2026 ${require_action.pluralise(omitted, "line")} left out \u2026`,
		...lines.slice(-tail)
	] : lines).map((line) => require_action.truncate(line, 1e3)).join("\n");
}
function stripShellWrapper(command) {
	return /^\S*sh -l?c (?:'([^']*)'|"([^"\\]*)"|([^\s'"]+))$/.exec(command)?.slice(1).find(Boolean) ?? command;
}
var Transcript = class {
	#workspace;
	#rows = [];
	#commands = 0;
	#logged = 0;
	#waitingFor = "the model";
	#heartbeat;
	#working = 0;
	constructor(workspace) {
		this.#workspace = workspace;
	}
	async withHeartbeat(activity, work) {
		const start = Date.now();
		this.#waitingFor = activity;
		const beat = () => require_action.info(`\u2026 waiting for ${this.#waitingFor} (${require_action.formatDuration(Date.now() - start)})`);
		if (this.#working++ === 0) this.#heartbeat = setInterval(beat, HEARTBEAT_MS);
		try {
			return await work();
		} finally {
			if (--this.#working === 0) clearInterval(this.#heartbeat);
		}
	}
	get progress() {
		return `${require_action.pluralise(this.#commands, "command")} so far`;
	}
	event(event) {
		if (event.type === "error") this.note(`! ${event.message}`);
		if (event.type === "item.started" && event.item.type === "command_execution") this.#waitingFor = require_action.truncate(require_action.oneLine(stripShellWrapper(event.item.command)), 80);
		if (event.type === "item.completed") {
			this.#waitingFor = "the model";
			this.#item(event.item);
		}
	}
	note(text) {
		const shown = excerpt(text, 200, 100);
		if (this.#reserve(shown.length + 30)) require_action.info(shown);
	}
	group(title, output, heading = "") {
		const body = this.#logged < DETAILED_LOG_LENGTH ? heading + excerpt(output) : "The output is in the events file.";
		if (this.#reserve(title.length + body.length + 30)) require_action.group(title, body);
	}
	summary() {
		if (this.#commands === 0) return void 0;
		const more = this.#commands - this.#rows.length;
		const rest = more > 0 ? `\n\n${require_action.formatNumber(more)} more are in the events file.` : "";
		return require_action.details(require_action.pluralise(this.#commands, "command"), require_action.table(["Command", "Exit code"], this.#rows) + rest);
	}
	#item(item) {
		switch (item.type) {
			case "agent_message":
				this.note(`\n${item.text}\n`);
				break;
			case "reasoning":
				this.group(`Thinking: ${require_action.truncate(item.text, 100)}`, item.text);
				break;
			case "command_execution": {
				const command = stripShellWrapper(item.command);
				const title = require_action.truncate(require_action.oneLine(command), 150);
				const exit = String(item.exit_code ?? item.status);
				if (this.#commands++ < SUMMARY_ROWS) this.#rows.push([require_action.inlineCode(command), require_action.oneLine(exit)]);
				const heading = title === command ? "" : `${excerpt(command)}\n\n`;
				this.group(`$ ${title} (${item.exit_code == null ? exit : `exit ${exit}`})`, item.aggregated_output, heading);
				break;
			}
			case "file_change":
				for (const { kind, path } of item.changes) {
					const shown = require_action.isInside(this.#workspace, path) ? require_action.repositoryPath(this.#workspace, path) : path;
					this.note(`${item.status === "failed" ? "failed to " : ""}${kind} ${shown}`);
				}
				break;
			case "mcp_tool_call":
				this.group(`MCP ${item.server}.${item.tool} (${item.status})`, item.error?.message ?? JSON.stringify(item.result, null, 2) ?? "");
				break;
			case "collab_tool_call": {
				const states = Object.values(item.agents_states).map(({ status, message }) => `${status} ${message}`);
				this.group(`Sub-agents: ${item.tool} (${item.status})`, [item.prompt, ...states].join("\n").trim());
				break;
			}
			case "web_search":
				this.note(`Web search: ${item.query}`);
				break;
			case "todo_list":
				this.note(item.items.map(({ text, completed }) => `[${completed ? "x" : " "}] ${text}`).join("\n"));
				break;
			case "error": this.note(`! ${item.message}`);
		}
	}
	#reserve(length) {
		if (this.#logged > LOG_LENGTH) return false;
		this.#logged += length;
		this.#heartbeat?.refresh();
		if (this.#logged <= LOG_LENGTH) return true;
		require_action.info("The log is full. The rest of the run is in the events file.");
		return false;
	}
};
// src/codex/terminal-transcript.ts
var TerminalTranscript = class extends Transcript {
	#message;
	event(event) {
		const item = event.type === "item.started" || event.type === "item.completed" ? event.item : void 0;
		if (item && item.type !== "todo_list" && item.type !== "reasoning") this.#release(this.#showNote);
		if (event.type === "turn.completed") this.#release(holdReply);
		if (item?.type === "agent_message") this.#message = item.text;
		else super.event(event);
	}
	note(text) {
		showQuote(excerpt(text, 200, 100));
	}
	#showNote = (text) => text.startsWith("{\"") || this.note(text);
	#release(show) {
		if (this.#message) show(this.#message);
		this.#message = void 0;
	}
};
// src/codex/answer.ts
const text$2 = require_libraries.fallback(require_libraries.optional(require_libraries.string()), void 0);
const parts = require_libraries.array(require_libraries.object({
	text: text$2,
	refusal: text$2
}));
const ResponseItem = require_libraries.object({
	type: require_libraries.fallback(require_libraries.string(), "message"),
	role: text$2,
	phase: text$2,
	content: require_libraries.fallback(parts, []),
	name: text$2,
	call_id: text$2,
	input: text$2,
	arguments: text$2,
	output: require_libraries.fallback(require_libraries.optional(require_libraries.union([require_libraries.string(), parts])), void 0)
});
const isToolCall = ({ type }) => type.endsWith("_call");
const isToolOutput = ({ type }) => type.endsWith("_output");
const isModelMessage = ({ type, role }) => type === "message" && role === "assistant";
function textOf(content) {
	return typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");
}
function afterMessage(answer, text, phase) {
	return phase === "commentary" || answer.refusal ? answer : { text };
}
function afterItem(answer, item) {
	if (isToolCall(item) || isToolOutput(item)) return {};
	if (!isModelMessage(item)) return answer;
	const refusal = item.content.find((part) => part.refusal)?.refusal;
	return refusal === void 0 ? afterMessage(answer, textOf(item.content), item.phase) : { refusal };
}
// src/codex/turn.ts
const EVENT_BYTES$1 = 8 * 2 ** 20;
const DIAGNOSTIC_BYTES = 65536;
const NOISE = /^(Stack backtrace:|\s+\d+: <unknown>|\s*)$/;
async function runTurn(runCodex, turn, { prompt, eventsFile, transcript, login, signal, onThreadStarted }) {
	let unsaved = "";
	function onEvent({ text, whole, continued }) {
		if (continued) return;
		if (!whole) {
			if (/"type":"agent_message"/.test(text.slice(0, 200))) turn.oversized = true;
			unsaved += `${JSON.stringify({
				type: "omitted",
				reason: `longer than ${EVENT_BYTES$1} bytes`
			})}\n`;
			transcript.note("! An event of more than 8 MiB was left out.");
			return;
		}
		const line = require_action.secrets.redact(text);
		if (!line.startsWith("{")) {
			if (line.trim()) transcript.note(line);
			return;
		}
		unsaved += `${line}\n`;
		const event = require_action.parseEvent(line);
		if (!event) return;
		transcript.event(event);
		if (event.type === "thread.started") {
			turn.threadId = event.thread_id;
			onThreadStarted();
		}
		if (event.type === "turn.failed") turn.failure = event.error.message;
		if (event.type === "turn.completed") Object.assign(turn, {
			completed: true,
			threadUsage: event.usage
		});
		if (require_action.startsToolCall(event)) turn.answer = {};
		if (event.type === "item.completed" && event.item.type === "agent_message") Object.assign(turn, {
			answer: afterMessage(turn.answer ?? {}, event.item.text, event.item.phase),
			oversized: false
		});
	}
	function onDiagnostic({ text, continued }) {
		if (continued || NOISE.test(text)) return;
		const line = require_action.truncate(require_action.secrets.redact(text), 1e3);
		transcript.note(line);
		turn.diagnostics = [...turn.diagnostics, line].slice(-12);
	}
	function save() {
		if (unsaved) (0, node_fs.appendFileSync)(eventsFile, unsaved);
		unsaved = "";
	}
	const events = new require_action.LineSplitter(EVENT_BYTES$1, onEvent);
	const diagnostics = new require_action.LineSplitter(DIAGNOSTIC_BYTES, onDiagnostic);
	try {
		turn.exitCode = await runCodex({
			signal,
			input: require_action.secrets.redact(prompt),
			onStdout: (chunk) => {
				login?.sync();
				events.push(chunk);
				save();
			},
			onStderr: (chunk) => {
				login?.sync();
				diagnostics.push(chunk);
			}
		});
	} finally {
		if (turn.exitCode !== void 0) {
			events.end();
			diagnostics.end();
			save();
		}
	}
}
// src/codex/verdict.ts
const KNOWN_FAILURES = [
	[
		/required MCP server/i,
		"codex",
		"Check that server\u2019s entry in config.toml. A secret that it needs must be named in `pass-env`."
	],
	[
		/Missing environment variable/i,
		"invalid-input",
		"Set that variable on this step, and name it in `pass-env`."
	],
	[
		/unexpected argument|unrecognized subcommand|cannot be used (with|multiple)|invalid value|a value is required/,
		"invalid-input",
		"Check `codex-args` against `codex exec --help` for this `codex-version`."
	],
	[
		/config\.toml|loading config|unknown configuration|default_permissions/i,
		"invalid-input",
		"Correct config.toml in `codex-home`, or the `-c` value in `codex-args`."
	],
	[
		/context window|context_length_exceeded/i,
		"too-large",
		"Give Codex less to read: shorten the prompt or the context."
	],
	[
		/quota|usage limit/i,
		"quota",
		"Add credit or raise the limit of the account."
	],
	[
		/401 Unauthorized|refresh token|sign in again/i,
		"unauthorized",
		"Renew the credential in `codex-home`."
	],
	[
		/429 Too Many|rate limit/i,
		"rate-limit",
		"Run the job again later, or run fewer at once."
	],
	[
		/invalid_json_schema|Invalid schema/i,
		"schema",
		"OpenAI takes strict schemas only: every object needs `additionalProperties: false`, and all its properties in `required`."
	],
	[
		/invalid_request_error|model_not_found/,
		"api",
		"Check `model`, `effort` and `responses-api-endpoint`."
	],
	[
		/error sending request|connect E[A-Z]+|getaddrinfo/,
		"unreachable",
		"Check the provider\u2019s `base_url`, and the runner\u2019s network and proxy."
	],
	[
		/stream disconnected/,
		"api",
		"The endpoint broke off its reply each time. Run the job again later."
	],
	[
		/^bwrap:/m,
		"sandbox",
		"The jail could not be built. Run the job again, or see \"The sandbox can\u2019t start\" in the troubleshooting guide."
	]
];
function finalMessageOf(turn, schema) {
	if (turn.exitCode !== 0 || turn.failure !== void 0 || !turn.completed) throw explain$1(turn);
	if (turn.oversized) throw new require_action.Failure("too-large", "The final message is larger than 8 MiB. Ask Codex to write long results to a file.");
	const { text, refusal } = turn.answer ?? {};
	if (refusal !== void 0) throw new require_action.Failure("no-answer", `The model refused: ${require_action.truncate(require_action.oneLine(require_action.secrets.redact(refusal)), 1e3)}\nChange the prompt, or the context that it objects to.`);
	if (!text?.trim()) throw new require_action.Failure("no-answer", "Codex finished without a final message. Say in the prompt what it should reply with.");
	const message = require_action.secrets.redact(text);
	const mismatch = schema?.check(message);
	if (mismatch) throw new require_action.Failure("schema", `The final message does not match the output schema: ${mismatch}. Check that the model and the endpoint support structured output.`);
	return message;
}
function explain$1({ exitCode, failure, diagnostics }) {
	const detail = failure || diagnostics.join("\n") || "it gave no reason";
	const [, cause = "codex", remedy = "The log above shows what it did last."] = KNOWN_FAILURES.find(([pattern]) => pattern.test(detail)) ?? [];
	const ending = exitCode === 0 ? "ended without finishing its turn" : `failed with exit code ${exitCode}`;
	return new require_action.Failure(cause, `Codex ${ending}: ${detail}\n${remedy}`);
}
// src/secrets/compare.ts
function isSameSecret(given, expected) {
	const [a, b] = [Buffer.from(given), Buffer.from(expected)];
	return a.length === b.length && (0, node_crypto.timingSafeEqual)(a, b);
}
// src/gateway/api-error.ts
const text$1 = require_libraries.fallback(require_libraries.optional(require_libraries.string()), void 0);
const number = require_libraries.fallback(require_libraries.optional(require_libraries.number()), void 0);
const Detail = require_libraries.fallback(require_libraries.optional(require_libraries.object({
	message: text$1,
	code: text$1,
	type: text$1,
	reason: text$1
})), void 0);
const ErrorBody = require_libraries.object({
	type: text$1,
	message: text$1,
	code: text$1,
	status: number,
	status_code: number,
	headers: require_libraries.fallback(require_libraries.record(require_libraries.string(), require_libraries.union([require_libraries.string(), require_libraries.number()])), {}),
	error: Detail,
	response: require_libraries.fallback(require_libraries.optional(require_libraries.object({
		error: Detail,
		incomplete_details: Detail
	})), void 0)
});
const QUOTA = /insufficient_quota|billing_hard_limit|spend_limit_exceeded|credit_balance_exhausted/;
const RATE_LIMIT = /rate_limit|too_many_requests|no_capacity/;
const SERVER_ERROR = /server_error|internal_error|overloaded|slow_down|unavailable|timeout|websocket_connection_limit_reached|previous_response_not_found/;
var ApiError = class ApiError extends Error {
	status;
	label;
	code;
	hasStatus;
	requestId;
	#headers;
	#body;
	#kind;
	constructor(given, headers, unredacted) {
		const body = require_action.secrets.redact(unredacted);
		const parsed = require_action.parseJsonAs(ErrorBody, body);
		const detail = parsed?.error ?? parsed?.response?.error ?? parsed?.response?.incomplete_details;
		const message = detail?.message ?? detail?.reason ?? parsed?.message ?? body;
		super(require_action.truncate(require_action.oneLine(message), 500) || "no reason given");
		const status = given ?? parsed?.status ?? parsed?.status_code;
		this.code = detail?.code ?? detail?.type ?? parsed?.code;
		this.#kind = [this.code, detail?.type].join(" ").trim();
		this.status = given ?? statusOfEvent(parsed?.type, status, this.#kind);
		this.label = require_action.truncate(require_action.oneLine(String(status ?? this.code ?? parsed?.type)), 60);
		this.hasStatus = status !== void 0;
		this.#headers = {
			...headers,
			...parsed?.headers
		};
		this.#body = body;
		this.requestId = requestIdOf(this.#headers);
	}
	static async from(reply) {
		return new ApiError(reply.statusCode, reply.headers, await require_octokit.readText(reply));
	}
	get isQuotaExhausted() {
		return this.status === 402 || QUOTA.test(`${this.#kind} ${this.message}`);
	}
	get exceedsRateLimit() {
		const [, limit, requested] = /Limit:? (\d+),.*Requested:? (\d+)/.exec(this.message) ?? [];
		return this.status === 429 && (/request too large/i.test(this.message) || Number(requested) > Number(limit));
	}
	get requestedDelay() {
		const [, amount, unit] = /try again in (\d+(?:\.\d+)?) ?(ms|s)/i.exec(this.message) ?? [];
		return require_action.requestedDelay(this.#headers) ?? (amount ? Number(amount) * (unit === "ms" ? 1 : 1e3) : void 0);
	}
	get bodyForCodex() {
		if (!this.requestId) return this.#body;
		const note = ` (request id ${this.requestId})`;
		if (!require_action.parseJsonAs(ErrorBody, this.#body)) return this.#body + note;
		return JSON.stringify(JSON.parse(this.#body), (key, value) => key === "message" && typeof value === "string" ? value + note : value);
	}
};
var BrokenReply = class extends Error {
	requestId;
	constructor(message, requestId) {
		super(message);
		this.requestId = requestId;
	}
};
function requestIdOf(headers) {
	const id = String(headers["x-request-id"] ?? headers["apim-request-id"] ?? "");
	return /^[\w.:-]{1,100}$/.test(id) ? id : void 0;
}
function statusOfEvent(type, status, kind) {
	if (type === "response.incomplete") return 400;
	if (RATE_LIMIT.test(kind)) return 429;
	if (SERVER_ERROR.test(kind)) return 500;
	return status ?? Number(/^[45]\d\d\b/.exec(kind)?.[0] ?? (kind ? 400 : 500));
}
// src/gateway/call.ts
const REQUEST_BYTES = 64 * 2 ** 20;
const PARSED_BYTES = 8 * 2 ** 20;
const METADATA = "x-codex-turn-metadata";
const text = require_libraries.fallback(require_libraries.optional(require_libraries.string()), void 0);
const Metadata = require_libraries.object({
	request_kind: text,
	agent_name: text
});
const Body = require_libraries.object({
	type: text,
	model: text,
	generate: require_libraries.optional(require_libraries.unknown()),
	reasoning: require_libraries.fallback(require_libraries.object({ effort: text }), {}),
	client_metadata: require_libraries.fallback(require_libraries.object({ [METADATA]: text }), {}),
	input: require_libraries.fallback(require_libraries.array(require_libraries.unknown()), [])
});
function describeCall(headers, bytes) {
	const isParsed = bytes.length <= PARSED_BYTES;
	const body = isParsed ? require_action.parseJsonAs(Body, bytes.toString()) : void 0;
	const described = body?.client_metadata[METADATA] ?? (headers.upgrade ? void 0 : headers[METADATA]);
	const metadata = require_action.parseJsonAs(Metadata, String(described));
	const thread = threadOf(headers);
	return {
		type: isParsed ? body?.type : /^\{"type":"([\w.]+)"/.exec(bytes.toString("utf8", 0, 100))?.[1],
		thread,
		subAgent: isSubAgent(headers) ? metadata?.agent_name ?? thread.slice(-8) : void 0,
		kind: body && metadata?.request_kind,
		isWarmUp: body?.generate === false,
		model: body?.model,
		effort: body?.reasoning.effort,
		toolOutputs: newToolOutputs(body?.input ?? [])
	};
}
function isInterrupt(bytes) {
	return bytes.length < 1e3 && require_action.parseJsonAs(Body, bytes.toString())?.type === "response.interrupt";
}
function isSubAgent(headers) {
	return Boolean(headers["x-openai-subagent"]);
}
function threadOf(headers) {
	return String(headers["thread-id"] ?? "");
}
function requestTooLarge() {
	return new require_action.Failure("too-large", "Codex made a request of more than 64 MiB. Attach fewer or smaller images.");
}
function newToolOutputs(input) {
	const outputs = [];
	for (const value of input.toReversed()) {
		const { success, output: item } = require_libraries.safeParse(ResponseItem, value);
		if (!success || isModelMessage(item) || isToolCall(item)) break;
		if (isToolOutput(item)) outputs.unshift(item);
	}
	return outputs;
}
// src/gateway/faults.ts
function faultOf(error) {
	if (error instanceof require_action.Failure) return error.conclusion === "unauthorized" ? "refused" : "permanent";
	if (error instanceof BrokenReply) return "broken";
	if (!(error instanceof ApiError)) return require_action.networkRemedy(require_action.messageOf(error)) ? "refused" : "unreachable";
	const { status } = error;
	if (error.isQuotaExhausted || error.exceedsRateLimit || status === 413 || status === 422) return "permanent";
	if (status === 429) return "rateLimit";
	if (status === 408 || status >= 500) return "serverError";
	return status === 400 ? "invalid" : "refused";
}
function idOf(error) {
	const id = (error instanceof ApiError || error instanceof BrokenReply) && error.requestId;
	return id ? `, request id ${id}` : "";
}
function describeFault(error) {
	if (error instanceof ApiError) return `answered ${error.label}${idOf(error)}`;
	if (error instanceof BrokenReply) return `broke off its reply (${error.message}${idOf(error)})`;
	return `could not be reached (${require_action.messageOf(error)})`;
}
function explain(error, host, credentialRemedy) {
	if (error instanceof require_action.Failure) return error;
	if (error instanceof BrokenReply) return new require_action.Failure("api", `${host} broke off its reply each time (${error.message}${idOf(error)}). Run the job again later, and check that \`responses-api-endpoint\` streams the Responses API.`);
	if (!(error instanceof ApiError)) {
		const reason = require_action.messageOf(error);
		const remedy = require_action.networkRemedy(reason) ?? "Check `responses-api-endpoint`, and the runner's network and proxy.";
		return new require_action.Failure("unreachable", `${host} could not be reached: ${reason}. ${remedy}`);
	}
	const { status } = error;
	const answer = `(${error.label} from ${host}${idOf(error)}: ${error.message})`;
	if (error.isQuotaExhausted) return new require_action.Failure("quota", `The account's quota is spent ${answer}. Add credit, or raise its limit.`);
	if (error.exceedsRateLimit) return new require_action.Failure("too-large", `The request is larger than the account's rate limit, so waiting would not help ${answer}. Give Codex less to read, or raise that limit.`);
	if (status === 401 || status === 403) return new require_action.Failure("unauthorized", `The API refused the credential ${answer}. ${credentialRemedy}`);
	if (status === 429) return new require_action.Failure("rate-limit", `The rate limit did not lift in time ${answer}. Run the job again later, or run fewer at once.`);
	if (status >= 500 || status === 408) return new require_action.Failure("api", `The API kept failing ${answer}. Run the job again later.`);
	if (status === 400) return new require_action.Failure("api", `The model did not finish its reply ${answer}. Change the prompt, or ask for less.`);
	return new require_action.Failure("api", `The endpoint did not take the request ${answer}. Check \`model\`, and that \`responses-api-endpoint\` is the full URL of a Responses API. Redirects are not followed.`);
}
// src/gateway/stream.ts
const EVENT_BYTES = 16 * 2 ** 20;
const lenient = (schema) => require_libraries.fallback(require_libraries.optional(schema), void 0);
const tokens = require_libraries.fallback(require_libraries.number(), 0);
const ApiUsage = require_libraries.pipe(require_libraries.object({
	input_tokens: tokens,
	input_tokens_details: require_libraries.nullish(require_libraries.object({ cached_tokens: tokens })),
	output_tokens: tokens,
	output_tokens_details: require_libraries.nullish(require_libraries.object({ reasoning_tokens: tokens }))
}), require_libraries.transform((usage) => ({
	input: usage.input_tokens,
	cachedInput: usage.input_tokens_details?.cached_tokens ?? 0,
	output: usage.output_tokens,
	reasoningOutput: usage.output_tokens_details?.reasoning_tokens ?? 0
})));
const StreamEvent = require_libraries.object({
	type: require_libraries.string(),
	item: lenient(ResponseItem),
	response: lenient(require_libraries.object({
		usage: lenient(ApiUsage),
		incomplete_details: lenient(require_libraries.object({ reason: require_libraries.string() }))
	}))
});
const Completed = require_libraries.object({ response: require_libraries.object({
	id: require_libraries.string(),
	usage: require_libraries.nullish(require_libraries.object({
		input_tokens: require_libraries.number(),
		input_tokens_details: require_libraries.nullish(require_libraries.object({ cached_tokens: require_libraries.number() })),
		output_tokens: require_libraries.number(),
		output_tokens_details: require_libraries.nullish(require_libraries.object({ reasoning_tokens: require_libraries.number() })),
		total_tokens: require_libraries.number()
	}))
}) });
function parseStreamEvent(data) {
	return require_action.parseJsonAs(StreamEvent, data) ?? { type: "" };
}
function isWellCompleted(data) {
	return require_action.parseJsonAs(Completed, data) !== void 0;
}
function eventTooLarge() {
	return new require_action.Failure("too-large", "The model sent more than 16 MiB in one piece. Ask Codex to write long results to a file.");
}
async function* readEvents(chunks) {
	const decoder = new TextDecoder();
	const events = [];
	const parser = require_libraries.createParser({
		maxBufferSize: EVENT_BYTES,
		onEvent: ({ data }) => events.push(data),
		onError: ({ type }) => {
			if (type === "max-buffer-size-exceeded") throw eventTooLarge();
		}
	});
	for await (const chunk of chunks) {
		parser.feed(decoder.decode(chunk, { stream: true }));
		yield* events.splice(0);
	}
}
function formatEvent(type, data) {
	return [
		`${/^[\w.]+$/.test(type) ? `event: ${type}\n` : ""}data: `,
		data.replaceAll("\n", "\ndata: "),
		"\n\n"
	];
}
// src/gateway/credential.ts
const Exchanged = require_libraries.object({
	access_token: require_libraries.string(),
	expires_in: require_libraries.optional(require_libraries.number(), 3600)
});
const RENEW_AGAIN_MS = 3e4;
const FEDERATION_REMEDY = "Check `identity-provider-id`, `service-account-id` and `oidc-audience` against the mapping at OpenAI.";
function createTokenProvider(credential) {
	if (credential.kind === "key") return {
		token: async () => credential.key,
		renewNext: () => false,
		remedy: "Check that `openai-api-key` is a current key for this endpoint, with access to the model."
	};
	let current;
	let renewAt = 0;
	let renewing;
	async function renew(signal) {
		const stillGood = () => current && Date.now() < current.expiresAt ? current.token : void 0;
		const delay = (error, failures) => error instanceof require_action.Failure || require_action.networkRemedy(require_action.messageOf(error)) || stillGood() ? void 0 : require_action.backoff(failures, 4);
		try {
			const { access_token, expires_in } = await require_action.retry(() => exchange(credential, signal), delay, signal);
			current = {
				token: access_token,
				expiresAt: Date.now() + expires_in * 1e3
			};
			renewAt = Date.now() + expires_in * 1e3 * .8;
			return access_token;
		} catch (error) {
			const token = stillGood();
			if (!token || signal.aborted) throw error;
			require_action.info(`The token was not renewed, so the current one is used. ${require_action.messageOf(error)}`);
			renewAt = Math.min(Date.now() + RENEW_AGAIN_MS, current?.expiresAt ?? 0);
			return token;
		} finally {
			renewing = void 0;
		}
	}
	return {
		remedy: FEDERATION_REMEDY,
		async token(signal) {
			if (current && Date.now() < renewAt) return current.token;
			renewing ??= renew(signal);
			return renewing;
		},
		renewNext() {
			renewAt = 0;
			return true;
		}
	};
}
async function exchange(federation, signal) {
	const subjectToken = await requestOidcToken(federation.audience, signal);
	const reply = await require_octokit.send(new URL(federation.tokenUrl), {
		method: "POST",
		headers: { "content-type": "application/json" },
		body: JSON.stringify({
			grant_type: "urn:ietf:params:oauth:grant-type:token-exchange",
			subject_token: subjectToken,
			subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
			identity_provider_id: federation.identityProviderId,
			service_account_id: federation.serviceAccountId
		}),
		signal,
		idleMs: 3e4
	});
	const body = await require_octokit.readText(reply);
	const exchanged = require_action.parseJsonAs(Exchanged, body);
	if (exchanged) {
		require_action.mask(exchanged.access_token);
		return exchanged;
	}
	throw refusal("The token exchange", reply.statusCode, body, FEDERATION_REMEDY);
}
async function requestOidcToken(audience, signal) {
	const url = new URL(process.env.ACTIONS_ID_TOKEN_REQUEST_URL ?? "");
	if (audience) url.searchParams.set("audience", audience);
	const headers = {
		authorization: `Bearer ${process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}`,
		accept: "application/json"
	};
	const reply = await require_octokit.send(url, {
		headers,
		signal,
		idleMs: 3e4
	});
	const body = await require_octokit.readText(reply);
	const token = require_action.parseJsonAs(require_libraries.object({ value: require_libraries.string() }), body)?.value;
	if (!token) throw refusal("GitHub\u2019s OIDC service", reply.statusCode, body, "The job needs the permission `id-token: write`.");
	require_action.mask(token);
	return token;
}
function refusal(service, status, body, remedy) {
	const problem = `${service} answered ${status}: ${require_action.truncate(require_action.asPlainText(body), 300)}`;
	return status >= 500 || status === 429 ? new Error(problem) : new require_action.Failure("unauthorized", `${problem}\n${remedy}`);
}
// src/gateway/upstream.ts
const NOT_FORWARDED = /^(host|connection|keep-alive|transfer-encoding|content-length|te|trailer|upgrade|expect|proxy-.*|sec-websocket-.*|authorization|(set-)?cookie)$/;
function forwarded(headers, chosen = []) {
	const mayCross = (name, value) => !NOT_FORWARDED.test(name) && (chosen.includes(name) || !require_action.secrets.foundIn(String(value)));
	return Object.fromEntries(Object.entries(headers).filter(([name, value]) => mayCross(name, value)));
}
var Upstream = class {
	endpoint;
	tokens;
	#chosenHeaders;
	#addedHeaders;
	constructor(endpoint, credential, provider) {
		this.endpoint = new URL(endpoint);
		for (const [name, value] of Object.entries(provider.query_params ?? {})) this.endpoint.searchParams.set(name, value);
		this.tokens = createTokenProvider(credential);
		this.#chosenHeaders = Object.keys(provider.env_http_headers ?? {}).map((name) => name.toLowerCase());
		this.#addedHeaders = Object.fromEntries(Object.entries(provider.http_headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]));
	}
	async headersFor(request, signal) {
		const authorization = `Bearer ${await this.tokens.token(signal)}`;
		return {
			...forwarded(request.headers, this.#chosenHeaders),
			...this.#addedHeaders,
			authorization
		};
	}
	async post(route, request, body, signal) {
		const url = new URL(this.endpoint);
		if (route !== "responses") url.pathname = url.pathname.replace(/[^/]*\/?$/, route);
		const headers = {
			...await this.headersFor(request, signal),
			"accept-encoding": "identity"
		};
		const reply = await require_octokit.send(url, {
			method: "POST",
			headers,
			body,
			signal
		});
		if (reply.statusCode === 200 && !reply.headers["content-type"]?.includes("html")) return reply;
		throw await ApiError.from(reply);
	}
};
// src/gateway/http.ts
const HAS_CONTENT = /^(response\.(output|completed|failed|incomplete)|error$)/;
const MAX_HELD_EVENTS = 8;
const WithUsage = require_libraries.object({ usage: ApiUsage });
const HANDLERS = {
	responses: respond,
	"responses/compact": compact,
	"alpha/search": search
};
async function forward$1(relay, route, request, response) {
	const disconnected = new AbortController();
	response.on("close", () => response.writableFinished || disconnected.abort());
	try {
		const body = await require_octokit.readBody(request, REQUEST_BYTES).catch((error) => {
			throw error instanceof RangeError ? requestTooLarge() : error;
		});
		await relay.admit();
		await HANDLERS[route]({
			relay,
			request,
			body,
			response,
			signal: disconnected.signal
		});
	} catch (error) {
		if (error instanceof ApiError) response.writeHead(error.status, { "content-type": "application/json" }).end(error.bodyForCodex);
		else if (error instanceof require_action.Failure) {
			relay.fail(error, request.headers);
			endRun(response, error.message);
		} else response.destroy();
	}
}
function refuse(response, status, message) {
	response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error: { message } }));
}
function endRun(response, message) {
	const type = "response.failed";
	if (!response.headersSent) refuse(response, 400, message);
	else response.end(formatEvent(type, JSON.stringify({
		type,
		response: { error: {
			code: "invalid_prompt",
			message
		} }
	})).join(""));
}
async function persist({ relay, request, response, signal }, attempt) {
	while (!response.headersSent) try {
		return await attempt();
	} catch (error) {
		if (faultOf(error) === "invalid") throw error;
		await relay.retries.waitAfter(error, threadOf(request.headers), signal);
		relay.meter.requireBudget();
	}
	response.end();
}
function respond(exchange) {
	const { relay, request, body, response, signal } = exchange;
	const call = describeCall(request.headers, body);
	relay.hooks.observer?.onCall(call);
	return persist(exchange, async () => {
		let reply;
		const held = [];
		async function open(signal) {
			reply = await relay.upstream.post("responses", request, body, signal);
			return {
				events: readEvents(reply.iterator({ destroyOnReturn: false })),
				requestId: requestIdOf(reply.headers)
			};
		}
		async function deliver(type, data) {
			held.push(formatEvent(type, data));
			if (!response.headersSent) {
				if (!HAS_CONTENT.test(type) && held.length <= MAX_HELD_EVENTS) return;
				response.writeHead(200, forwarded(reply?.headers ?? {}));
			}
			for (const piece of held.splice(0).flat()) response.write(piece);
			if (response.writableNeedDrain) await (0, node_events.once)(response, "drain", { signal });
		}
		await relay.stream(call, open, deliver, signal).catch((error) => {
			reply?.destroy();
			throw error;
		});
		response.end();
		reply?.resume();
	});
}
function compact(exchange) {
	const { relay, request } = exchange;
	return persist(exchange, async () => {
		relay.meter.count(await passJson(exchange, "responses/compact"));
		relay.retries.succeeded(threadOf(request.headers));
	});
}
async function search(exchange) {
	const { relay, response, signal } = exchange;
	try {
		const usage = await relay.retries.briefly(() => passJson(exchange, "alpha/search"), signal);
		if (usage) relay.meter.count(usage);
	} catch (error) {
		if (error instanceof ApiError) throw error;
		refuse(response, 502, require_action.messageOf(error));
	}
}
function passJson({ relay, request, body, response, signal }, route) {
	return relay.watch(signal, async (signal) => {
		const reply = await relay.upstream.post(route, request, body, signal);
		const text = await require_octokit.readText(reply);
		response.writeHead(200, forwarded(reply.headers)).end(text);
		return require_action.parseJsonAs(WithUsage, text)?.usage;
	});
}
// src/gateway/meter.ts
var Meter = class {
	usage = require_action.NO_USAGE;
	#maxTokens;
	#hasGaps = false;
	constructor(maxTokens) {
		this.#maxTokens = maxTokens;
	}
	count(usage) {
		if (usage) this.usage = require_action.addUsage(this.usage, usage);
		else this.#hasGaps = true;
	}
	requireBudget() {
		if (this.#maxTokens === void 0) return;
		const spent = this.usage.input + this.usage.output;
		if (spent >= this.#maxTokens) throw new require_action.Failure("budget", `Codex has used ${require_action.formatNumber(spent)} tokens, and \`max-tokens\` is ${require_action.formatNumber(this.#maxTokens)}. Raise it, or ask for less.`);
		if (this.#hasGaps) throw new require_action.Failure("budget", "The endpoint replied without its usage, so `max-tokens` can\u2019t be kept. Remove that input, or use an endpoint that reports usage.");
	}
};
// src/gateway/outage.ts
const QUICK_TRIES = {
	unreachable: 4,
	broken: 6,
	serverError: 6,
	rateLimit: 9,
	refused: 1,
	invalid: 6,
	permanent: 1
};
const MIN_TRIES = 4;
var Outage = class {
	hasRenewedToken = false;
	#failures = new Map();
	#total = 0;
	#start;
	get rulesOutSockets() {
		return (this.#failures.get("broken") ?? 0) >= 3 || this.#total >= 5;
	}
	delayAfter(error, { isPatient, maxRetries, deadline }) {
		const now = Date.now();
		const fault = faultOf(error);
		const failures = (this.#failures.get(fault) ?? 0) + 1;
		this.#failures.set(fault, failures);
		this.#total++;
		this.#start ??= now;
		const mayPass = fault === "refused" ? isPatient : fault !== "invalid" && fault !== "permanent";
		let goesOn = (now - this.#start < 6e5 || this.#total < MIN_TRIES) && (failures < QUICK_TRIES[fault] || isPatient && mayPass);
		if (mayPass && maxRetries !== void 0) goesOn = this.#total <= maxRetries;
		if (!goesOn) return void 0;
		const overdue = failures - QUICK_TRIES[fault];
		const requested = error instanceof ApiError ? error.requestedDelay : void 0;
		const delay = requested === void 0 ? require_action.pause(failures) : Math.max(requested, overdue > 0 ? require_action.pause(overdue) : 0);
		return now + delay > deadline ? void 0 : delay;
	}
};
// src/gateway/retries.ts
var Retries = class {
	#upstream;
	#policy;
	#outages = new Map();
	constructor(upstream, limits) {
		this.#upstream = upstream;
		this.#policy = {
			...limits,
			isPatient: false
		};
	}
	succeeded(thread) {
		this.#policy.isPatient = true;
		this.#outages.delete(thread);
	}
	rulesOutSockets(thread) {
		return this.#outages.get(thread)?.rulesOutSockets ?? false;
	}
	socketFailed(error, thread) {
		if (faultOf(error) === "unreachable") this.#outageOf(thread).delayAfter(error, this.#policy);
	}
	leaveToCodex(error, thread) {
		if (this.#outageOf(thread).delayAfter(error, this.#policy) === void 0) this.#giveUp(error, thread);
	}
	async waitAfter(error, thread, signal) {
		signal.throwIfAborted();
		if (!await this.#wait(error, this.#outageOf(thread), this.#policy, signal)) this.#giveUp(error, thread);
	}
	async briefly(attempt, signal) {
		const outage = new Outage();
		for (;;) try {
			return await attempt();
		} catch (error) {
			signal.throwIfAborted();
			if (!await this.#wait(error, outage, {
				...this.#policy,
				isPatient: false
			}, signal)) throw error;
		}
	}
	#renewsToken(error, outage) {
		if (!(error instanceof ApiError) || error.status !== 401 || outage.hasRenewedToken) return false;
		outage.hasRenewedToken = true;
		return this.#upstream.tokens.renewNext();
	}
	#outageOf(thread) {
		const outage = this.#outages.get(thread) ?? new Outage();
		this.#outages.set(thread, outage);
		return outage;
	}
	#giveUp(error, thread) {
		this.#outages.delete(thread);
		throw explain(error, this.#upstream.endpoint.host, this.#upstream.tokens.remedy);
	}
	async #wait(error, outage, policy, signal) {
		const delay = this.#renewsToken(error, outage) ? 0 : outage.delayAfter(error, policy);
		if (delay === void 0) return false;
		require_action.info(`The API ${describeFault(error)}. Trying again in ${require_action.formatDuration(delay)}.`);
		await (0, node_timers_promises.setTimeout)(delay, void 0, { signal });
		return true;
	}
};
// src/gateway/relay.ts
const IDLE_MS = 3e5;
const ERROR_EVENTS = [
	"error",
	"response.failed",
	"response.incomplete"
];
var Relay = class {
	hooks;
	upstream;
	meter;
	retries;
	#idleMs;
	constructor({ endpoint, credential, maxTokens, provider = {} }, hooks) {
		this.hooks = hooks;
		this.upstream = new Upstream(endpoint, credential, provider);
		this.meter = new Meter(maxTokens);
		this.retries = new Retries(this.upstream, {
			deadline: hooks.deadline,
			maxRetries: provider.request_max_retries
		});
		this.#idleMs = (provider.stream_idle_timeout_ms ?? IDLE_MS) * .95;
	}
	async admit() {
		await this.hooks.ready();
		this.meter.requireBudget();
	}
	fail(failure, headers) {
		const isRequestsFault = failure.conclusion === "api" || failure.conclusion === "too-large";
		if (!isSubAgent(headers) || !isRequestsFault) this.hooks.onFailure(failure);
	}
	async watch(signal, work) {
		const stalled = new AbortController();
		const timer = setTimeout(() => stalled.abort(), this.#idleMs);
		try {
			return await work(AbortSignal.any([signal, stalled.signal]), () => timer.refresh());
		} catch (error) {
			if (!stalled.signal.aborted) throw error;
			const requestId = error instanceof BrokenReply ? error.requestId : void 0;
			throw new BrokenReply(`nothing came for ${require_action.formatDuration(this.#idleMs)}`, requestId);
		} finally {
			clearTimeout(timer);
		}
	}
	stream(call, open, deliver, signal) {
		return this.watch(signal, async (signal, progress) => {
			const { events, requestId } = await open(signal);
			try {
				for await (const data of events) {
					progress();
					if (await this.#pass(call, data, requestId, deliver)) return;
				}
			} catch (error) {
				this.hooks.observer?.onBrokenReply(call);
				throw error instanceof require_action.Failure || error instanceof ApiError ? error : new BrokenReply(require_action.messageOf(error), requestId);
			}
			this.hooks.observer?.onBrokenReply(call);
			throw new BrokenReply("it ended before `response.completed`", requestId);
		});
	}
	async #pass(call, data, requestId, deliver) {
		const { type, item, response } = parseStreamEvent(data);
		if (ERROR_EVENTS.includes(type)) {
			if (response?.usage) this.meter.count(response.usage);
			if (response?.incomplete_details?.reason === "interrupted") return deliver(type, data).then(() => true);
			const error = new ApiError(void 0, { "x-request-id": requestId }, data);
			if (faultOf(error) !== "invalid") throw error;
			const isLast = type !== "error" || error.hasStatus;
			if (!error.hasStatus && error.code !== "context_length_exceeded") this.retries.leaveToCodex(error, call.thread);
			await deliver(type, error.bodyForCodex);
			return isLast;
		}
		const isCompleted = type === "response.completed";
		if (isCompleted) {
			if (response?.usage || !call.isWarmUp) this.meter.count(response?.usage);
			if (!isWellCompleted(data)) throw new Error("`response.completed` lacks its id or part of its usage");
			if (!call.isWarmUp) this.retries.succeeded(call.thread);
		}
		if (type === "response.output_item.done" && item) this.hooks.observer?.onItem(call, item);
		await deliver(type, data);
		return isCompleted;
	}
};
// src/gateway/gateway.ts
async function startGateway(settings, hooks) {
	const { http_headers, query_params, ...provider } = settings.provider ?? {};
	const token = `codex-exec-${(0, node_crypto.randomBytes)(24).toString("hex")}`;
	const hasToken = ({ headers }) => isSameSecret(headers.authorization ?? "", `Bearer ${token}`);
	const relay = new Relay(settings, hooks);
	const routes = routesOf(provider);
	const routeOf = ({ url = "" }) => routes.find((route) => url.split("?")[0] === `/v1/${route}`);
	const server = (0, node_http.createServer)({
		requestTimeout: 0,
		keepAliveTimeout: 0
	}, (request, response) => {
		if (!hasToken(request)) return refuse(response, 401, "This is not the token of this step.");
		const route = request.method === "POST" && routeOf(request);
		if (route) return forward$1(relay, route, request, response);
		refuse(response, 404, `Only POST to ${routes.map((route) => `/v1/${route}`).join(", ")} is forwarded.`);
	});
	const sockets = provider.supports_websockets && Promise.resolve().then(() => require("./websocket.js")).then(({ SocketRelay }) => new SocketRelay(relay));
	const upgraded = new Set();
	server.on("upgrade", (request, connection, head) => {
		const closed = new AbortController();
		upgraded.add(connection);
		connection.on("error", () => connection.destroy());
		connection.on("close", () => {
			upgraded.delete(connection);
			closed.abort();
		});
		if (!hasToken(request)) return require_octokit.declineUpgrade(connection, 401);
		if (!sockets || routeOf(request) !== "responses") return require_octokit.declineUpgrade(connection, 404);
		sockets.then((relay) => relay.accept(request, connection, head, closed.signal)).catch(() => connection.destroy());
	});
	await (0, node_events.once)(server.listen(0, "127.0.0.1"), "listening");
	return {
		url: `http://127.0.0.1:${server.address().port}/v1`,
		token,
		provider,
		usage: () => relay.meter.usage,
		close() {
			server.close().closeAllConnections();
			for (const connection of upgraded) connection.destroy();
		}
	};
}
function gatewayEnvironment(parent, token) {
	return {
		CODEX_API_KEY: token,
		...require_action.withoutProxyFor(parent, ["127.0.0.1"])
	};
}
function routesOf({ name, supports_standalone_web_search }) {
	const routes = ["responses"];
	if (name === "OpenAI") routes.push("responses/compact");
	if (supports_standalone_web_search) routes.push("alpha/search");
	return routes;
}
// src/isolation/git-settings.ts
function gitEnvironment(env, { home, isOthers, isReadOnly }) {
	const settings = [...isOthers ? [["safe.directory", "*"]] : [], ...isOthers || isReadOnly ? [["lfs.storage", (0, node_path.join)(home, ".cache/git-lfs")]] : []];
	return settings.length > 0 ? require_action.configVariables(settings, Number(env.GIT_CONFIG_COUNT) || 0) : {};
}
// src/isolation/loan.ts
const ROOT = 0;
const SHARED_FOLDER = 1023;
const SET_ID = 3072;
var Loan = class {
	#folders;
	#borrower;
	#pinned;
	#abovePinned;
	#owners = new Map();
	#modes = new Map();
	constructor(folders, borrower, pinned = []) {
		this.#folders = folders;
		this.#borrower = borrower;
		this.#pinned = new Set(pinned);
		this.#abovePinned = new Set(pinned.flatMap((path) => require_action.pathAndParents(path).slice(1)));
	}
	lend() {
		return this.#walk((path, stats) => {
			const { uid, mode } = stats;
			if (uid === this.#borrower) return uid !== ROOT;
			if (this.#pinned.has(path)) return false;
			if (this.#abovePinned.has(path)) {
				if (!this.#modes.has(path)) this.#modes.set(path, mode);
				(0, node_fs.chmodSync)(path, mode | SHARED_FOLDER);
				return true;
			}
			if (stats.isFile() && (mode & SET_ID || stats.nlink > 1 && this.#borrower !== ROOT)) return false;
			if (uid !== ROOT) this.#owners.set(path, uid);
			return changeOwner(path, this.#borrower);
		});
	}
	async takeBack() {
		for (const [path, mode] of this.#modes) (0, node_fs.chmodSync)(path, mode);
		await this.#walk((path, { uid }) => {
			const owner = this.#owners.get(path) ?? ROOT;
			if (uid === this.#borrower && uid !== owner) changeOwner(path, owner);
			return this.#borrower !== ROOT || owner !== ROOT;
		});
	}
	async #walk(visit) {
		const pending = [...this.#folders];
		for (let path = pending.pop(); path !== void 0; path = pending.pop()) {
			const stats = (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
			if (!stats || !visit(path, stats) || !stats.isDirectory()) continue;
			for (const entry of require_action.listFolder(path)) pending.push(entry.path);
			await (0, node_timers_promises.setImmediate)();
		}
	}
};
function changeOwner(path, uid) {
	try {
		(0, node_fs.lchownSync)(path, uid, -1);
		return true;
	} catch {
		return false;
	}
}
// src/isolation/managed-config.ts
const MANAGED_CONFIG = "/etc/codex/managed_config.toml";
const REQUIREMENTS = "/etc/codex/requirements.toml";
function fileForbidding(sandbox) {
	const allowed = readSettings(REQUIREMENTS).allowed_sandbox_modes;
	if (Array.isArray(allowed)) return allowed.includes(sandbox) ? void 0 : REQUIREMENTS;
	const forced = readSettings(MANAGED_CONFIG).sandbox_mode;
	return forced === void 0 || forced === sandbox || sandbox === "read-only" ? void 0 : MANAGED_CONFIG;
}
function requireAllowedSandbox(sandbox) {
	const file = sandbox && fileForbidding(sandbox);
	if (!file) return;
	throw new require_action.Failure("sandbox", `${file} does not allow the ${sandbox} sandbox on this machine. Set \`sandbox\` to one that it allows, or have that file changed.`);
}
function readSettings(file) {
	try {
		return require_libraries.parse(require_action.readIfFile(file));
	} catch {
		return {};
	}
}
// src/isolation/notices.ts
const GIT_LOGIN_NOTICE = "Git could not log in to a remote, because the jail hides the job\u2019s git credentials. Fetch what Codex needs in an earlier step, and use `mode: open-pr` to push. To hand the credentials over, name their file in `pass-files`: for those of actions/checkout, `.git/config`.";
const SHARED_PROC_NOTICE = "This container masks `/proc`, so the jail shows the job\u2019s other processes and their command lines. `docs/runners.md` says what still holds, and how to get the whole jail.";
const NO_JAIL_NOTICE = "This machine has no user namespaces, so there is no jail. Codex runs as `codex-user`, with the network and every file that all users may read. `docs/runners.md` says what still holds.";
function refusalNotice(allowlist, refused) {
	if (refused.length === 0) return false;
	const line = `network: '${[...allowlist.map(require_action.formatAllowedHost), ...refused].join(", ")}'`;
	const names = require_action.formatList(refused.map((entry) => require_action.inlineCode(entry)));
	return require_action.blocks(`The jail refused connections to ${names}. The agent chose those, so allow only the ones that you trust:`, require_action.codeBlock(line, "yaml"));
}
// src/isolation/processes.ts
function listProcesses() {
	return (0, node_fs.readdirSync)("/proc").filter((name) => /^\d+$/.test(name)).map((pid) => ({
		uid: (0, node_fs.statSync)(`/proc/${pid}`, { throwIfNoEntry: false })?.uid,
		argv: require_action.readIfFile(`/proc/${pid}/cmdline`).split("\0").filter(Boolean)
	})).filter(({ argv }) => argv.length > 0);
}
function requireNoCredentialInCommandLines() {
	const exposed = listProcesses().find(({ argv }) => holdsCredential(argv));
	if (!exposed) return;
	throw new require_action.Failure("sandbox", `Here the agent could read every process's command line, and that of ${(0, node_path.basename)(exposed.argv[0]?.split(" ")[0] ?? "")} has a credential in it, so Codex was not started. Give that program its credential in a variable or a file, or let the container make the whole jail: see docs/runners.md.`);
}
function holdsCredential(argv) {
	const words = argv.flatMap((argument) => argument.split(/\s+/));
	if (words.includes("--jitconfig")) return true;
	const settings = words.join("\n").replace(/^--?([\w-]+)[=\n]/gm, "$1=");
	return require_action.secrets.foundIn(settings) || require_action.findCredentials(settings).some(({ value }) => require_action.isUnmistakable(value));
}
// src/isolation/mounts.ts
function showEntry(entry) {
	const { path } = entry;
	return entry.isSymbolicLink() ? {
		kind: "link",
		path,
		target: (0, node_fs.readlinkSync)(path)
	} : {
		kind: "read-only",
		path
	};
}
const MAX_MOUNTS = 2500;
const depth = (path) => path === "/" ? 0 : path.split("/").length;
function mountArguments(mounts, layer) {
	const resolved = resolveMounts(mounts);
	if (resolved.length > MAX_MOUNTS) throw new require_action.Failure("too-large", `The jail would need ${require_action.formatNumber(resolved.length)} mounts, and the limit is ${require_action.formatNumber(MAX_MOUNTS)}. Each nested repository takes two, and each hidden credential one. Move those that Codex does not need out of the workspace.`);
	return [...resolved.flatMap((mount) => argumentsFor(mount, layer)), ...resolved.flatMap(({ kind, path }) => kind === "fixed" ? ["--remount-ro", path] : [])];
}
function describeMounts(mounts) {
	return resolveMounts(mounts).map(({ kind, path }) => `${kind} ${path}`).join("\n");
}
function resolveMounts(mounts) {
	const masks = new Map(mounts.filter(({ kind }) => kind === "mask").map((mask) => [mask.path, mask]));
	const unmasked = mounts.filter((mount) => require_action.pathAndParents(mount.path).every((path) => (masks.get(path) ?? mount) === mount));
	const byPath = new Map(unmasked.map((mount) => [mount.path, mount]));
	for (const mount of [...byPath.values()]) {
		const { kind, path } = mount;
		if (kind === "mask" && mount.descriptor !== void 0) continue;
		const [, ...parents] = require_action.pathAndParents(path);
		const nearest = parents.findIndex((parent) => byPath.has(parent));
		const outer = byPath.get(parents[nearest] ?? "")?.kind;
		if (kind === "socket" && outer !== "writable" && outer !== "read-only") byPath.delete(path);
		if (outer === "writable") for (const parent of parents.slice(0, nearest)) byPath.set(parent, {
			kind: "writable",
			path: parent
		});
	}
	return [...byPath.values()].sort((a, b) => depth(a.path) - depth(b.path));
}
function argumentsFor(mount, layer) {
	const { path } = mount;
	switch (mount.kind) {
		case "read-only": return [
			"--ro-bind-try",
			path,
			path
		];
		case "writable": return [
			"--bind-try",
			path,
			path
		];
		case "overlay":
			if (mount.startsEmpty) return layer ? [
				"--bind",
				layer.upper(path),
				path
			] : ["--tmpfs", path];
			return [
				"--overlay-src",
				path,
				...layer && !mount.isInMemory ? [
					"--overlay",
					layer.upper(path),
					layer.work(path)
				] : ["--tmp-overlay"],
				path
			];
		case "tmpfs":
		case "fixed": return ["--tmpfs", path];
		case "bind": return [
			"--bind",
			mount.source,
			path
		];
		case "link": return [
			"--symlink",
			mount.target,
			path
		];
		case "mask":
		case "socket": return mount.replacement ? [
			"--ro-bind",
			mount.replacement,
			path
		] : ["--tmpfs", path];
		case "dev":
		case "proc": return [`--${mount.kind}`, path];
	}
}
// src/isolation/runner-files.ts
const PRIVATE_IN_TEMP = /^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.(sh|ps1|cmd|py|js)|_known_hosts)?$|codex-exec-handover-)/i;
const PRIVATE_IN_RUNNER = /^(\.credentials.*|\.runner.*|\.env|\.proxycredentials|_diag)$/;
const PRIVATE_IN_STEP = /^(scratch|launch[-.].*)$/;
const MAX_TEMP_ENTRIES = 1e3;
function isPrivateInTemp(file, temp) {
	return (0, node_path.dirname)(file) === temp && PRIVATE_IN_TEMP.test((0, node_path.basename)(file));
}
function privateInTemp(temp, scratch) {
	const { hidden, ofOtherSteps } = listTemp(temp, scratch);
	return [...hidden, ...ofOtherSteps];
}
function listTemp(temp, scratch) {
	const { hidden = [], shown = [] } = Object.groupBy(require_action.listFolder(temp), (entry) => entry.isFile() && isPrivateInTemp(entry.path, temp) ? "hidden" : "shown");
	return {
		hidden,
		shown,
		ofOtherSteps: shown.filter(({ name }) => name.startsWith("codex-exec-")).flatMap(({ path }) => require_action.listFolder(path)).filter(({ name, path }) => PRIVATE_IN_STEP.test(name) && !require_action.isInside(path, scratch))
	};
}
function tempMounts(temp, scratch, { isWritable }) {
	const mask = (entry) => ({
		kind: "mask",
		path: entry.path,
		replacement: entry.isDirectory() ? void 0 : "/dev/null"
	});
	if (isWritable) return privateInTemp(temp, scratch).map(mask);
	const { shown, ofOtherSteps } = listTemp(temp, scratch);
	if (shown.length > MAX_TEMP_ENTRIES) require_action.warning(`The jail shows only ${require_action.formatNumber(MAX_TEMP_ENTRIES)} of the entries of RUNNER_TEMP. Put them in a folder there.`);
	const foldersFirst = shown.toSorted((a, b) => Number(b.isDirectory()) - Number(a.isDirectory()));
	return [
		{
			kind: "fixed",
			path: temp
		},
		...foldersFirst.slice(0, MAX_TEMP_ENTRIES).map(showEntry),
		...ofOtherSteps.map(mask)
	];
}
function findRunnerSecrets(runner) {
	const files = [];
	const folders = [(0, node_path.join)(runner.temp, "_runner_file_commands")];
	for (const path of require_action.COMMAND_FILES.flatMap((name) => process.env[name] || [])) if (!folders.includes(require_action.realPath((0, node_path.dirname)(path)))) files.push(require_action.realPath(path));
	const own = [...require_action.pathAndParents(runner.temp), ...require_action.pathAndParents(process.execPath)].filter(isRunnerFolder);
	const beside = own.flatMap((root) => require_action.listFolder((0, node_path.dirname)(root)).map(({ path }) => path)).filter(isRunnerFolder);
	const needed = [
		runner.temp,
		runner.workspace,
		runner.toolCache,
		runner.actionFolder,
		process.execPath
	];
	for (const root of new Set([...own, ...beside].map(require_action.realPath))) {
		const isNeeded = needed.some((path) => require_action.isInside(root, path));
		if (!isNeeded) folders.push(root);
		for (const entry of isNeeded ? require_action.listFolder(root) : []) if (PRIVATE_IN_RUNNER.test(entry.name)) (entry.isDirectory() ? folders : files).push(require_action.realPath(entry.path));
	}
	return {
		files,
		folders: folders.filter((folder) => (0, node_fs.existsSync)(folder))
	};
}
function isRunnerFolder(folder) {
	return (0, node_fs.existsSync)((0, node_path.join)(folder, ".runner")) || (0, node_fs.existsSync)((0, node_path.join)(folder, ".credentials"));
}
function findSockets() {
	const bound = (0, node_fs.readFileSync)("/proc/net/unix", "utf8").match(/(?<=\d )\/.*$/gm) ?? [];
	const inTmp = require_action.listFolder("/tmp").flatMap((entry) => entry.isSocket() || entry.isFIFO() ? [entry.path] : []);
	return [...new Set([
		...bound,
		...containerEngineSockets(),
		...inTmp
	])].flatMap((path) => {
		try {
			const real = (0, node_path.join)(require_action.realPath((0, node_path.dirname)(path)), (0, node_path.basename)(path));
			const stats = (0, node_fs.lstatSync)(real);
			return stats.isSocket() || stats.isFIFO() ? [real] : [];
		} catch {
			return [];
		}
	});
}
function containerEngineSockets() {
	return [
		"/var/run/docker.sock",
		"/run/podman/podman.sock",
		"/run/containerd/containerd.sock",
		...process.env.DOCKER_HOST?.match(/(?<=^unix:\/\/)\/.*/) ?? []
	];
}
// src/isolation/repositories.ts
const HEADER = /^[ \t]*extraheader[ \t]*=(.*)$/gim;
const URL_CREDENTIAL = /(https?:\/\/)([^\s/@"]+)@/g;
const TOOL_CONFIG = /^(\.(npmrc|yarnrc(\.yml)?|env)|gradle\.properties|nuget\.config)$/i;
const PROTECTED_GIT_FILES = [
	"config",
	"config.worktree",
	"commondir",
	"hooks"
];
const MAX_WRITABLE_GIT_FOLDERS = 20;
function scanRepositories({ workspace, temp }, { workingDirectory, passFiles }) {
	const found = {
		roots: [],
		gitFolders: [],
		protectedGitPaths: [],
		sanitisedConfigs: new Map(),
		credentials: [],
		sockets: [],
		toolConfigs: []
	};
	const passedConfigs = passFiles.filter((path) => path.endsWith("/config")).map(require_action.readIfFile);
	function sanitiseConfig(file) {
		const config = require_action.readIfFile(file);
		const credentials = credentialsIn(config);
		found.credentials.push(...credentials);
		const isPassed = passFiles.includes(file) || passedConfigs.some((text) => text.includes(file));
		if (credentials.length > 0 && !isPassed) found.sanitisedConfigs.set(file, config.replace(HEADER, "").replace(URL_CREDENTIAL, "$1"));
		return credentials.length > 0 || config.includes("git-credentials-");
	}
	const dotGits = new Map();
	function walk(folder, depth) {
		for (const entry of require_action.listFolder(folder)) if (entry.isSocket()) found.sockets.push(entry.path);
		else if (entry.isFile() && TOOL_CONFIG.test(entry.name)) found.toolConfigs.push(entry.path);
		else if (entry.name === ".git") {
			if (!entry.isSymbolicLink()) dotGits.set(entry.path, depth);
		} else if (entry.isDirectory() && entry.name !== "node_modules") walk(entry.path, depth + 1);
	}
	walk(workspace, 0);
	const root = require_action.repositoryRoot(workingDirectory);
	if (root) dotGits.set((0, node_path.join)(root, ".git"), 0);
	for (const [dotGit, depth] of [...dotGits].sort(([, a], [, b]) => a - b)) {
		const folders = gitFoldersOf(dotGit);
		const hasCredentials = folders.filter((folder) => sanitiseConfig((0, node_path.join)(folder, "config"))).length > 0;
		const isSubmodule = folders.some((folder) => folder.includes("/.git/modules/"));
		if (depth > 2 && !hasCredentials && !isSubmodule) continue;
		if (depth <= 2 && folders.length > 0) found.roots.push((0, node_path.dirname)(dotGit));
		if (found.gitFolders.length >= MAX_WRITABLE_GIT_FOLDERS) {
			found.protectedGitPaths.push(dotGit, ...folders.filter((folder) => !found.gitFolders.includes(folder)));
			continue;
		}
		found.gitFolders.push(...folders);
		found.protectedGitPaths.push(...folders.includes(dotGit) ? [] : [dotGit], ...folders.flatMap((folder) => PROTECTED_GIT_FILES.map((name) => (0, node_path.join)(folder, name))));
	}
	for (const { name, path } of require_action.listFolder(temp)) if (isCheckoutCredentialFile(name)) sanitiseConfig(path);
	return found;
}
function isCheckoutCredentialFile(name) {
	return /^git-credentials-.*\.config$/.test(name);
}
function credentialsIn(config) {
	const fromHeaders = [...config.matchAll(HEADER)].flatMap(([, header = ""]) => {
		const [, scheme, value = ""] = /(?:(basic)\s+)?(?<![^\s"])([^\s"]+)["\s]*$/i.exec(header) ?? [];
		return scheme ? [value, passwordOf(Buffer.from(value, "base64").toString())] : [value];
	});
	const fromUrls = [...config.matchAll(URL_CREDENTIAL)].flatMap(([, , login = ""]) => login.includes(":") || login.length >= 30 ? [passwordOf(login)] : []);
	return [...fromHeaders, ...fromUrls];
}
function passwordOf(login) {
	return login.slice(login.indexOf(":") + 1);
}
function gitFoldersOf(dotGit) {
	const named = /^gitdir: (.+)/.exec(require_action.readIfFile(dotGit))?.[1];
	const own = named ? require_action.realPath((0, node_path.resolve)((0, node_path.dirname)(dotGit), named.trim())) : dotGit;
	const common = require_action.readIfFile((0, node_path.join)(own, "commondir")).trim();
	return [own, ...common ? [require_action.realPath((0, node_path.resolve)(own, common))] : []].filter((folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, "HEAD")));
}
// src/isolation/credentials/file.ts
const MAX_BYTES = 262144;
const NEVER_SEARCHED = /\.(map|pyc|class|[ao]|so|wasm|html?|css|md|rst|[1-9]|jar|pom|zip|t?gz|xz|zst|whl|png|jpe?g|svg|lock|sum|sha\d*|pub|patch|diff)$/i;
const SOURCE = /\.([cm]?[jt]sx?|pyi?|rb|go|rs|java|kt|scala|cs|php|pl|pm|lua|[ch](pp|c)?|swift|dart)$/i;
const CONFIG = /^\.|^[^.]*$|\.(ini|cfg|cnf|conf|config|toml|ya?ml|xml|properties|json|env|tfvars|tfstate|tfrc|gradle|npmrc)$/i;
const CREDENTIAL_FILE = /^[._]netrc$|^\.(git-credentials|pgpass|curlrc|\w*_history)$|^auth\.json$|credentials?(\.(json|toml|ya?ml|xml|db|tfrc))*$|^gha-creds-|\.(p12|pfx|jks|keystore|key|kdbx|keytab|ppk)$/i;
const COMMENT = /<!--[\s\S]*?(?:-->|$(?![\s\S]))|^[ \t]*[#;].*/gm;
const BLOCK_SCALAR = /^[|>][+-]?$/;
function inspectFile(path, { skipsSource = false } = {}) {
	const name = (0, node_path.basename)(path);
	if (NEVER_SEARCHED.test(name) || skipsSource && SOURCE.test(name)) return void 0;
	const text = readSmallFile(path);
	if (!text) return void 0;
	const whole = (values) => ({
		path,
		replacement: "",
		values
	});
	if (text.includes("\0")) return CREDENTIAL_FILE.test(name) ? whole([]) : void 0;
	if (require_action.hasPrivateKey(text)) return whole(text.match(/[A-Za-z0-9+/=]{40,}/g) ?? []);
	const settings = CONFIG.test(name) && !text.startsWith("#!") ? text.replace(COMMENT, (comment) => " ".repeat(comment.length)) : "";
	const credentials = require_action.findCredentials(text).filter(({ value, start }) => require_action.isUnmistakable(value) || settings[start] === text[start]);
	const values = credentials.map(({ value }) => value);
	const word = text.trim();
	if (/^[\w+/.:-]+=*$/.test(word) && (require_action.namesCredential(name) || require_action.isBareToken(word) && /[g-z]/i.test(word))) return whole([word, ...values]);
	if (CREDENTIAL_FILE.test(name)) return whole([...values, ...[...text.matchAll(/password[ \t]+(\S+)/g)].map(([, value = ""]) => value)]);
	const replacement = require_action.withoutCredentials(text, credentials);
	if (values.some((value) => BLOCK_SCALAR.test(value))) return whole(values);
	if (require_action.secrets.foundIn(replacement)) return {
		path,
		replacement: require_action.secrets.redact(replacement),
		values
	};
	return credentials.length > 0 ? {
		path,
		replacement,
		values
	} : void 0;
}
function readSmallFile(path) {
	try {
		const stats = (0, node_fs.statSync)(path);
		return stats.isFile() && stats.size <= MAX_BYTES ? require_action.decodeText((0, node_fs.readFileSync)(path)) : void 0;
	} catch {
		return;
	}
}
// src/isolation/credentials/search.ts
const MAX_ENTRIES_PER_FOLDER = 400;
const FOLDER_OF_TOOLS = /(^|\/)\.(config|cache|local|local\/(share|state))$/;
const PACKAGE_FOLDER = /^(node_modules|site-packages|__pycache__|s?bin|lib(exec|64)?|include|pkg|shims)$/;
const CREDENTIAL_FOLDER = /(^|\/)(\.(ssh|gnupg|aws|azure|kube|oci|password-store|mozilla)|\.config\/(gh|gcloud|op|google-chrome|chromium)|\.local\/share\/keyrings)$/;
var CredentialSearch = class {
	files = new Map();
	folders = new Set();
	#excluded;
	#visited = new Set();
	constructor(excluded) {
		this.#excluded = excluded;
	}
	hide(folder) {
		if (require_action.listFolder(folder, 1).length > 0) this.folders.add(require_action.realPath(folder));
		this.#visited.add(require_action.realPath(folder));
	}
	inFile(path, options) {
		const found = inspectFile(path, options);
		if (found) this.files.set(require_action.realPath(path), {
			...found,
			path: require_action.realPath(path)
		});
	}
	inSharedFolder(folder) {
		for (const entry of require_action.listFolder(folder)) {
			if (!entry.isDirectory()) this.inFile(entry.path);
			if (entry.isFile() || this.#excluded.includes(entry.path)) continue;
			if (FOLDER_OF_TOOLS.test(entry.path)) this.inSharedFolder(entry.path);
			else if (entry.isDirectory() || entry.name.startsWith(".")) this.inFolder(entry.path);
		}
	}
	inFolder(root, { hidesCheckouts = true } = {}) {
		let level = [root];
		for (let allowance = MAX_ENTRIES_PER_FOLDER; level.length > 0;) {
			const entries = [];
			for (const folder of level.filter((folder) => this.#enter(folder, hidesCheckouts))) {
				entries.push(...require_action.listFolder(folder, allowance + 1 - entries.length));
				if (entries.length > allowance) break;
			}
			allowance -= entries.length;
			if (allowance < 0 && level[0] !== root) return;
			for (const entry of entries) if (entry.isFile()) this.inFile(entry.path, { skipsSource: true });
			if (allowance < 0) return;
			level = entries.flatMap((entry) => entry.isDirectory() && !PACKAGE_FOLDER.test(entry.name) ? entry.path : []);
		}
	}
	#enter(folder, hidesCheckouts) {
		const real = require_action.realPath(folder);
		if (this.#visited.has(real) || this.#excluded.includes(real)) return false;
		this.#visited.add(real);
		if (folder.endsWith("/.git")) {
			this.inFile((0, node_path.join)(folder, "config"));
			return false;
		}
		const holdsExcluded = () => this.#excluded.some((path) => require_action.isInside(real, path));
		const isCheckout = hidesCheckouts && (0, node_fs.existsSync)((0, node_path.join)(folder, ".git")) && !isToolchain(folder) && !holdsExcluded();
		if (!isCheckout && !CREDENTIAL_FOLDER.test(folder)) return true;
		this.hide(folder);
		if (!isCheckout) for (const { path } of require_action.listFolder(folder, MAX_ENTRIES_PER_FOLDER)) this.inFile(path);
		return false;
	}
};
function isToolchain(folder) {
	const named = [...require_action.pathFolders(), ...Object.entries(process.env).flatMap(([name, value = ""]) => /_(ROOT|HOME|DIR)$/.test(name) && value.startsWith("/") ? value : [])];
	return /\/\.[^/]/.test(folder) || named.some((path) => require_action.isInside(folder, path));
}
// src/isolation/credentials/credentials.ts
const SYSTEM_CONFIGS = [
	"environment",
	"gitconfig",
	"npmrc",
	"pip.conf",
	"maven/settings.xml"
].map((name) => `/etc/${name}`);
const MACHINE_SETTINGS = "/opt/hca/.settings";
const RUNNER_FOLDERS = [
	"_github_workflow",
	"_runner_file_commands",
	"../_actions"
];
const NAMES_CONFIG_FOLDER = /CONFIG|^(CARGO_|GNUPG|GRADLE_USER_|COMPOSER_)HOME$/;
const BUILD_FOLDER = /^(node_modules|target|build|dist|out|obj|vendor|coverage|\.?venv|\.(next|nuxt|svelte-kit|gradle|tox))$/;
async function findHiddenCredentials(places) {
	const { runner, homes, checkouts, excluded, passFiles } = places;
	const inCheckouts = Promise.all(checkouts.map((root) => searchCheckout(root, places)));
	const search = new CredentialSearch([
		...excluded,
		...checkouts,
		runner.workspace,
		runner.temp,
		runner.toolCache,
		"/tmp",
		...RUNNER_FOLDERS.map((name) => (0, node_path.join)(runner.temp, name))
	]);
	for (const folder of otherRepositories(runner)) search.hide(folder);
	if (isRunnerLayout(runner)) search.inSharedFolder((0, node_path.dirname)(runner.workspace));
	for (const folder of [...homes, runner.temp]) search.inSharedFolder(folder);
	for (const home of homes) if (!excluded.includes((0, node_path.join)(home, ".codex"))) search.hide((0, node_path.join)(home, ".codex"));
	searchTmp(search, [
		...excluded,
		...checkouts,
		runner.workspace
	]);
	for (const path of SYSTEM_CONFIGS) search.inFile(path);
	searchNamedPaths(search, checkouts);
	if (!checkouts.some((root) => require_action.isInside(root, runner.workspace))) searchLooseFiles(search, runner.workspace);
	if ((0, node_fs.existsSync)(MACHINE_SETTINGS)) search.files.set(MACHINE_SETTINGS, {
		path: MACHINE_SETTINGS,
		replacement: "",
		values: []
	});
	const eventFile = require_action.realPath(process.env.GITHUB_EVENT_PATH ?? "/");
	const found = await inCheckouts;
	const isOrdinary = ({ path }) => !isCheckoutCredentialFile((0, node_path.basename)(path)) && !isPrivateInTemp(path, runner.temp) && path !== eventFile;
	const files = [...search.files.values(), ...found.flatMap(({ files }) => files)].filter(isOrdinary);
	for (const value of files.flatMap(({ values }) => values).filter(require_action.isUnmistakable)) require_action.secrets.addSuspect(value);
	return withoutPassed(files, [...search.folders, ...found.flatMap(({ folders }) => folders)], passFiles);
}
function isRunnerLayout({ workspace, temp }) {
	return (0, node_path.basename)(temp) === "_temp" && (0, node_path.dirname)((0, node_path.dirname)(workspace)) === (0, node_path.dirname)(temp);
}
function otherRepositories(runner) {
	if (!isRunnerLayout(runner)) return [];
	const isOwn = (path) => [runner.workspace, runner.toolCache].some((own) => require_action.isInside(path, own));
	return require_action.listFolder((0, node_path.dirname)(runner.temp)).flatMap((entry) => entry.isDirectory() && !entry.name.startsWith("_") && !isOwn(entry.path) ? entry.path : []);
}
function searchTmp(search, excluded) {
	for (const entry of require_action.listFolder("/tmp", 1e3)) {
		const files = entry.isDirectory() ? require_action.listFolder(entry.path, 6) : [entry];
		if (files.length > 5 || excluded.includes(entry.path)) continue;
		for (const file of files) if (file.isFile()) search.inFile(file.path, { skipsSource: true });
	}
}
function searchNamedPaths(search, checkouts) {
	for (const [name, value = ""] of Object.entries(process.env)) {
		if (require_action.isReserved(name) || /^(PATH|_|SHELL|GITHUB_EVENT_PATH)$/.test(name)) continue;
		for (const path of value.split(":", 20).filter((path) => (0, node_path.isAbsolute)(path) && (0, node_fs.existsSync)(path))) {
			if (require_action.isInsideAny([
				...checkouts,
				"/proc",
				"/dev"
			], require_action.realPath(path))) continue;
			if (!require_action.isFolder(path)) search.inFile(path);
			else if (NAMES_CONFIG_FOLDER.test(name)) search.inFolder(path);
		}
	}
}
function searchLooseFiles(search, workspace) {
	for (const entry of require_action.listFolder(workspace)) if (entry.isFile()) search.inFile(entry.path);
}
async function searchCheckout(root, { checkouts, toolConfigs, excluded, signal }) {
	const search = new CredentialSearch([...excluded, ...checkouts]);
	const git = require_action.findProgram("git") ? require_action.openCheckout(root, signal) : void 0;
	const untracked = git && await require_action.untrackedPaths(git);
	for (const path of toolConfigs) if (require_action.pathAndParents(path).find((folder) => checkouts.includes(folder)) === root) search.inFile(path);
	if (!untracked) searchLooseFiles(search, root);
	for (const name of untracked ?? []) {
		const path = (0, node_path.join)(root, name).replace(/\/$/, "");
		if (!name.endsWith("/")) {
			if ((0, node_fs.lstatSync)(path, { throwIfNoEntry: false })?.isFile() && !require_action.isInsideAny(excluded, path)) search.inFile(path);
		} else if (!BUILD_FOLDER.test((0, node_path.basename)(path))) search.inFolder(path, { hidesCheckouts: false });
	}
	const files = [...search.files.values()];
	const committed = new Set(git && await require_action.committedValues(git, [...new Set(files.flatMap(({ values }) => values))]));
	const isExample = ({ values }) => values.length > 0 && values.every((value) => committed.has(value));
	return {
		files: files.filter((file) => !isExample(file)).map((file) => ({
			...file,
			values: file.values.filter((value) => !committed.has(value))
		})),
		folders: [...search.folders]
	};
}
function withoutPassed(files, folders, passFiles) {
	const hidden = {
		files: [],
		folders: []
	};
	function hide(path, isDirectory) {
		if (require_action.isInsideAny(passFiles, path)) return;
		if (!isDirectory) hidden.files.push({
			path,
			replacement: ""
		});
		else if (!passFiles.some((passed) => require_action.isInside(path, passed))) hidden.folders.push(path);
		else for (const entry of require_action.listFolder(path)) if (!entry.isSymbolicLink()) hide(entry.path, entry.isDirectory());
	}
	for (const folder of folders) hide(folder, true);
	hidden.files.push(...files.filter(({ path }) => !require_action.isInsideAny([...folders, ...passFiles], path)));
	return hidden;
}
// src/isolation/local-actions.ts
const LOCAL_USES = /\buses:[ \t]*["']?(\.\/[^\s"',}]*)/g;
const POST_SCRIPT = /(?<![\w-])post:[ \t]*["']?([^\s"',}]+)/;
function findPostActions(workspace, workflowFiles) {
	const files = new Set(workflowFiles);
	const paths = [];
	for (const file of files) {
		const definition = require_action.readIfFile(file);
		for (const [, used = ""] of definition.matchAll(LOCAL_USES)) {
			const path = (0, node_path.join)(workspace, used);
			for (const next of [
				path,
				(0, node_path.join)(path, "action.yml"),
				(0, node_path.join)(path, "action.yaml")
			]) files.add(next);
		}
		const script = /action\.ya?ml$/.test(file) && POST_SCRIPT.exec(definition)?.[1];
		if (!script) continue;
		const scriptFile = (0, node_path.join)((0, node_path.dirname)(file), script);
		paths.push(file, [(0, node_path.dirname)(file), (0, node_path.dirname)(scriptFile)].find((folder) => folder !== workspace) ?? scriptFile);
	}
	return paths.filter((path) => (0, node_fs.existsSync)(path)).map(require_action.realPath).filter((path) => require_action.isInside(workspace, path));
}
// src/isolation/survey.ts
function workFoldersOf({ runner, policy: { files } }) {
	const outside = require_action.isInside(runner.workspace, files.workingDirectory) ? [] : [files.workingDirectory];
	return [
		runner.workspace,
		...outside,
		...files.addedFolders
	];
}
async function surveyMachine(parts) {
	const { runner, workflow, policy, repositories, user, scratch, signal } = parts;
	const workFolders = workFoldersOf(parts);
	const credentials = await findHiddenCredentials({
		runner,
		homes: [...new Set([(0, node_os.homedir)(), user?.home ?? (0, node_os.homedir)()].map(require_action.realPath))],
		checkouts: repositories.roots,
		toolConfigs: repositories.toolConfigs,
		excluded: [
			policy.files.codexHome,
			...workFolders.filter((folder) => folder !== runner.workspace),
			...repositories.gitFolders.filter((path) => !require_action.isInside(runner.workspace, path)),
			runner.actionFolder,
			process.execPath,
			scratch
		],
		passFiles: policy.files.passFiles,
		signal
	});
	const hidden = pathsOf(credentials).sort();
	if (hidden.length > 0) require_action.info(`Credentials hidden from Codex (see \`pass-files\`): ${require_action.formatList(hidden, 50)}`);
	const git = require_action.findProgram("git");
	const workflowFiles = repositories.roots.map((root) => (0, node_path.join)(root, workflow));
	const absentGitFiles = repositories.protectedGitPaths.filter((path) => require_action.isInsideAny(workFolders, path) && !(0, node_fs.lstatSync)(path, { throwIfNoEntry: false }));
	return {
		workFolders,
		credentials,
		trustedCode: [
			process.execPath,
			...git ? [require_action.realPath(git)] : [],
			...findPostActions(runner.workspace, workflowFiles)
		],
		removePlantedGitFiles() {
			for (const path of absentGitFiles) (0, node_fs.rmSync)(path, {
				recursive: true,
				force: true
			});
		}
	};
}
function pathsOf({ files, folders }) {
	return [...folders, ...files.map(({ path }) => path)];
}
// src/isolation/sudo.ts
const SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin";
const APPARMOR_LIMIT = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const RULE_LIFETIME_MS = 864e5;
const DROP = `
set -eu
echo root
PATH=${SYSTEM_PATH}
uid=$1 job=$2 expiry=$3 jobs=$4
folder=/etc/sudoers.d include=
if ! grep -Ev '^[[:space:]]*(#([^i0-9]|$)|$)' /etc/sudoers | tail -n 1 | grep -Eq '^[#@]includedir (/private)?/etc/sudoers.d/?[[:space:]]*$'; then
  folder=/etc/sudoers.codex-exec-$uid include="#includedir /etc/sudoers.codex-exec-$uid"
fi
rule=$folder/zzzz-codex-exec-$uid

visudo=$(command -v visudo || command -v visudo-rs) || { echo 'visudo is not installed' >&2; exit 1; }

mkdir -p "$folder" "$jobs"
touch "$jobs/$job"
chown -RPh "$uid" "$jobs"
write_rule() {
  echo "#$uid ALL=(ALL:ALL) $1 !ALL" > "$rule.$$" && chmod 440 "$rule.$$" && "$visudo" -c -f "$rule.$$" >/dev/null
}
# sudo-rs has no NOTAFTER.
write_rule "NOTAFTER=$expiry" 2>/dev/null || write_rule '' || { rm "$rule.$$"; exit 1; }
mv "$rule.$$" "$rule"
if [ -n "$include" ] && ! grep -qxF "$include" /etc/sudoers; then
  [ -z "$(tail -c 1 /etc/sudoers)" ] || echo >> /etc/sudoers
  echo "$include" >> /etc/sudoers
fi

any_running() {
  for file in "$jobs"/*; do kill -0 "\${file##*/}" && return; done
  return 1
}
(
  trap '' HUP INT
  set +e
  cd /
  while kill -0 "$job" || any_running; do sleep 0.25; done
  rm -rf "$jobs" "$rule"
  [ -n "$include" ] && rmdir "$folder" && rest=$(grep -vxF "$include" /etc/sudoers) && printf '%s\\n' "$rest" > /etc/sudoers
) </dev/null >/dev/null 2>&1 &
`;
function findSudo() {
	return require_action.findProgram("sudo") ?? require_action.findProgram("sudo-rs");
}
async function sudo(...args) {
	const program = findSudo();
	if (!program) return {
		exitCode: 127,
		stdout: "",
		stderr: "sudo is not installed"
	};
	return require_action.outputOf({
		argv: [
			program,
			"-n",
			...args
		],
		env: { PATH: SYSTEM_PATH },
		cwd: "/"
	});
}
async function allowUserNamespaces() {
	if (!(0, node_fs.existsSync)(APPARMOR_LIMIT) || (0, node_fs.readFileSync)(APPARMOR_LIMIT, "utf8").trim() === "0") return;
	await sudo("/bin/sh", "-c", `echo 0 > ${APPARMOR_LIMIT}`);
}
async function dropSudo(jobPid) {
	const uid = process.getuid?.();
	if (!uid) return;
	const jobs = `/var/run/codex-exec-jobs-${uid}`;
	const isDropped = joinJobs(jobs, jobPid);
	const expiry = new Date(Date.now() + RULE_LIFETIME_MS).toISOString().replace(/[-:T]|\.\d+/g, "");
	const drop = await sudo("/bin/sh", "-c", DROP, "codex-exec-drop-sudo", String(uid), String(jobPid), expiry, jobs);
	if (!drop.stdout.startsWith("root")) return require_action.info(isDropped ? "sudo is dropped already." : "This user has no sudo to drop.");
	if (drop.exitCode !== 0 || (await sudo("true")).exitCode === 0) {
		const reason = drop.stderr.trim() || "another rule grants it again";
		throw new require_action.Failure("sandbox", `sudo could not be dropped (${reason}), so the model was not called. Correct the runner's sudoers, or use \`safety-strategy: isolate\`.`);
	}
	require_action.info("Dropped sudo for the rest of the job.");
	if (process.env.ACTIONS_RUNNER_HOOK_JOB_COMPLETED) require_action.info("The runner\u2019s job-completed hook is part of the job. If it needs sudo, see docs/runners.md.");
}
function joinJobs(folder, jobPid) {
	try {
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, String(jobPid)), "");
		return true;
	} catch {
		return false;
	}
}
// src/isolation/account/account.ts
const LOOK_UP = "id -u -- \"$1\" && id -g -- \"$1\"";
const TEST_EACH = "flag=$1; shift; for path; do [ \"$flag\" \"$path\" ] && printf \"%s\\0\" \"$path\"; done";
function accountFailure(name, problem) {
	return new require_action.Failure("sandbox", `Codex can't run as \`codex-user\` ${name}: ${problem}`);
}
var Account = class Account {
	name;
	uid;
	#gid;
	constructor(name, uid, gid) {
		this.name = name;
		this.uid = uid;
		this.#gid = gid;
	}
	static async find(name) {
		const found = await require_action.outputOf({
			argv: [
				"/bin/sh",
				"-c",
				LOOK_UP,
				"sh",
				name
			],
			env: { PATH: SYSTEM_PATH }
		});
		const [uid, gid] = found.stdout.split("\n").map(Number);
		if (found.exitCode !== 0 || uid === void 0 || gid === void 0) throw accountFailure(name, "there is no such account. Create it in an earlier step, or name `nobody`.");
		const account = new Account(name, uid, gid);
		if (uid === 0 || gid === 0) throw account.#refuse("that is root, or in root\u2019s group.");
		if (listProcesses().some((process) => process.uid === uid)) throw account.#refuse("it runs other processes, whose memory the agent could read.");
		const sudo = findSudo();
		if (sudo && (await account.#run([
			sudo,
			"-n",
			"-l"
		])).exitCode === 0) throw account.#refuse("it has sudo.");
		return account;
	}
	wrap(command) {
		const env = {
			...command.env,
			USER: this.name,
			LOGNAME: this.name
		};
		return {
			...command,
			env,
			identity: {
				uid: this.uid,
				gid: this.#gid
			}
		};
	}
	async requireReadable(paths) {
		const readable = await this.#filter("-r", paths);
		const closed = paths.filter((path) => !readable.includes(path));
		if (closed.length > 0) throw accountFailure(this.name, `it can't read ${require_action.formatList(closed)}. Let all users into the folders above.`);
	}
	async requireUnwritable(paths) {
		const writable = await this.#filter("-w", paths);
		if (writable.length > 0) throw this.#refuse(`it can write to ${require_action.formatList(writable)}, and so take over the job.`);
	}
	async killAll() {
		await this.#run([
			"/bin/sh",
			"-c",
			"kill -s KILL -- -1"
		]);
	}
	async #filter(test, paths) {
		return (await this.#run([
			"/bin/sh",
			"-c",
			TEST_EACH,
			"sh",
			test,
			...paths
		])).stdout.split("\0").filter(Boolean);
	}
	#run(argv) {
		const { signal } = new AbortController();
		return require_action.capture((output) => require_action.runProcess(this.wrap({
			argv,
			env: {},
			cwd: "/"
		}), {
			...output,
			signal
		}));
	}
	#refuse(reason) {
		return accountFailure(this.name, `${reason} Name an account that has nothing of its own, such as a new one.`);
	}
};
// src/isolation/account/locks.ts
const SHARED_FOLDERS = ["/tmp", "/var/tmp"];
const ANY_BY_OTHERS = 63;
const WRITE_BY_OTHERS = 18;
var Locks = class {
	#undo = [];
	close(paths) {
		for (const path of paths) this.#remove(ANY_BY_OTHERS, path);
	}
	replace(texts) {
		for (const [path, text] of texts) {
			const original = (0, node_fs.readFileSync)(path);
			this.#undo.push(() => (0, node_fs.writeFileSync)(path, original));
			(0, node_fs.writeFileSync)(path, text);
		}
	}
	forbidWrites(paths) {
		const entries = paths.flatMap((path) => require_action.listFolder(path).map((entry) => entry.path));
		const real = [...paths, ...entries].flatMap((path) => [require_action.realPath((0, node_path.dirname)(path)), require_action.realPath(path)]);
		for (const path of new Set(real.flatMap(require_action.pathAndParents))) if (!SHARED_FOLDERS.includes(path) && !require_action.isInside("/dev", path)) this.#remove(WRITE_BY_OTHERS, path);
	}
	release() {
		for (const undo of this.#undo.splice(0).reverse()) undo();
	}
	#remove(bits, path) {
		const mode = (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.mode ?? 0;
		if ((mode & bits) === 0) return;
		try {
			(0, node_fs.chmodSync)(path, mode & ~bits);
		} catch (error) {
			if (error.code === "EROFS" && bits === WRITE_BY_OTHERS) return;
			throw lockFailure(path, error);
		}
		this.#undo.push(() => (0, node_fs.existsSync)(path) && (0, node_fs.chmodSync)(path, mode));
	}
};
function lockFailure(path, error) {
	return new require_action.Failure("sandbox", `${path} could not be closed to \`codex-user\`: ${require_action.messageOf(error)}. Mount it so that only its owner can use it, or hand it over with \`pass-files\`.`);
}
// src/isolation/account/isolation.ts
var AccountIsolation = class AccountIsolation {
	policy;
	codex;
	login = void 0;
	sandboxFlags = [...require_action.sandboxFlags({ sandbox: "danger-full-access" }, true), ...require_action.configFlags(require_action.WITHHOLD_TOKEN)];
	sessionsHome;
	notices = [NO_JAIL_NOTICE];
	#parts;
	#account;
	#survey;
	#locks = new Locks();
	#pinned;
	#loan;
	#agentHome;
	#codexHome;
	#running = 0;
	#ready = Promise.resolve();
	constructor(parts, account, survey) {
		const { policy, codex, home, runner, repositories } = parts;
		this.policy = {
			...policy,
			confinement: "account"
		};
		this.codex = codex;
		this.sessionsHome = policy.files.codexHome;
		this.#parts = parts;
		this.#account = account;
		this.#survey = survey;
		this.#agentHome = this.#createHome(this.#passedInHome);
		this.#codexHome = this.#createHome([]);
		home.linkInto(this.#codexHome);
		const pinned = [
			...pathsOf(survey.credentials),
			...survey.trustedCode,
			...repositories.protectedGitPaths,
			...home.config,
			runner.actionFolder,
			runner.toolCache,
			parts.scratch
		];
		const lent = [...home.persistentFolders, ...policy.sandbox === "read-only" ? [] : survey.workFolders];
		this.#pinned = pinned.filter((path) => (0, node_fs.existsSync)(path)).map(require_action.realPath);
		this.#loan = new Loan(lent, account.uid, this.#pinned);
	}
	static async create(parts, name) {
		requireSuitable(parts.policy);
		requireNoCredentialInConfig(parts);
		requireNoCredentialInCommandLines();
		const account = await Account.find(name);
		const isolation = new AccountIsolation(parts, account, await surveyMachine(parts));
		await isolation.#lock().catch(async (error) => {
			await isolation.release();
			throw error;
		});
		require_action.info(NO_JAIL_NOTICE);
		return isolation;
	}
	get instructions() {
		return this.policy.sandbox === "read-only" ? "The workspace is read-only. You can write to /tmp." : void 0;
	}
	runCodex(args, streams, gateway) {
		const { env } = this.#parts;
		return this.#run([this.codex.executable, ...args], this.#agentHome, streams, {
			...gateway?.env,
			CODEX_HOME: this.#codexHome,
			PATH: [this.codex.toolFolder, env.PATH].filter(Boolean).join(node_path.delimiter)
		});
	}
	attachCodex() {
		throw new Error("`mode: setup` is refused where there is no jail.");
	}
	runProbe(argv, streams) {
		return this.#run(argv, this.#agentHome, streams);
	}
	runVerify(script, streams) {
		return this.#run(require_action.platform.shell(script), this.#createHome(this.#passedInHome), streams);
	}
	forGit(_checkout, store) {
		(0, node_fs.mkdirSync)(store, { mode: 448 });
		return {
			run: require_action.runProcess,
			mayEnterNested: false,
			reclaimFiles: () => this.#ready
		};
	}
	async release() {
		await this.#ready.catch(() => {});
		await this.#stopAll();
		await this.#loan.takeBack();
		this.#locks.release();
	}
	async #lock() {
		const { runner, codex, policy, repositories, home, scratch } = this.#parts;
		const { credentials, workFolders } = this.#survey;
		const ofRunner = findRunnerSecrets(runner);
		const closed = [
			...pathsOf(credentials),
			(0, node_path.join)(policy.files.codexHome, "auth.json"),
			...ofRunner.files,
			...ofRunner.folders,
			...privateInTemp(runner.temp, scratch).map(({ path }) => path)
		];
		const guarded = [
			...closed,
			...this.#pinned,
			runner.temp,
			(0, node_os.homedir)(),
			codex.executable
		];
		this.#locks.close(closed);
		this.#locks.replace(repositories.sanitisedConfigs);
		this.#locks.forbidWrites([...guarded, ...programFolders(workFolders)]);
		await this.#account.requireUnwritable([...guarded, ...containerEngineSockets()]);
		await this.#loan.lend();
		const { workingDirectory, passFiles } = policy.files;
		const passed = passFiles.filter((path) => (0, node_fs.existsSync)(path) && !this.#passedInHome.includes(path));
		await this.#account.requireReadable([
			codex.executable,
			scratch,
			workingDirectory,
			...home.persistentFolders,
			...passed
		]);
	}
	async #run(argv, HOME, streams, variables = {}) {
		const { env, policy } = this.#parts;
		const git = gitEnvironment(env, {
			home: HOME,
			isOthers: true,
			isReadOnly: policy.sandbox === "read-only"
		});
		const command = {
			argv,
			env: {
				...env,
				...git,
				HOME,
				TMPDIR: "/tmp",
				...variables
			},
			cwd: policy.files.workingDirectory
		};
		if (this.#running++ === 0) this.#ready = this.#ready.then(() => this.#loan.lend());
		try {
			await this.#ready;
			return await require_action.runProcess(this.#account.wrap(command), streams);
		} finally {
			if (--this.#running === 0) this.#ready = this.#ready.then(() => this.#stopAll());
			await this.#ready;
		}
	}
	async #stopAll() {
		await this.#account.killAll();
		this.#survey.removePlantedGitFiles();
	}
	get #passedInHome() {
		const { passFiles, codexHome } = this.policy.files;
		const elsewhere = [
			...this.#survey.workFolders,
			codexHome,
			this.#parts.runner.temp
		];
		return passFiles.filter((path) => (0, node_fs.existsSync)(path) && require_action.isInside(require_action.realPath((0, node_os.homedir)()), path) && !require_action.isInsideAny(elsewhere, path));
	}
	#createHome(files) {
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(this.#parts.scratch, "home-"));
		for (const path of files) (0, node_fs.cpSync)(path, (0, node_path.join)(folder, (0, node_path.relative)(require_action.realPath((0, node_os.homedir)()), path)), { recursive: true });
		(0, node_child_process.execFileSync)("/bin/chown", [
			"-RPh",
			String(this.#account.uid),
			folder
		]);
		return folder;
	}
};
function requireNoCredentialInConfig({ home, policy }) {
	const exposed = home.privateFiles.filter((path) => !require_action.isInsideAny(policy.files.passFiles, path));
	if (exposed.length === 0) return;
	throw new require_action.Failure("sandbox", `With no jail, the agent could read the credential in ${require_action.formatList(exposed)}. Take it out, or to hand it over, name that file in \`pass-files\`.`);
}
function requireSuitable({ sandbox, network, isSelfApproving }) {
	const refuse = (consequence) => new require_action.Failure("sandbox", `This machine has no user namespaces, so \`codex-user\` runs with no jail, ${consequence}`);
	if (!sandbox || isSelfApproving) throw refuse("and with no sandbox of Codex\u2019s. Remove `permission-profile` and `--approve-for-me`.");
	if (network !== "all") throw refuse("and nothing can limit its network. To accept that, set `network: true`.");
	requireAllowedSandbox("danger-full-access");
}
function programFolders(workFolders) {
	const folders = require_action.pathFolders().filter((folder) => !require_action.isInsideAny(workFolders, require_action.realPath(folder)));
	for (const folder of folders) if (require_action.isInside("/tmp", folder)) (0, node_fs.mkdirSync)(folder, { recursive: true });
	return folders;
}
// src/isolation/advice.ts
const NOBODY = 65534;
const CONTAINER_OPTIONS = "`options: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`";
const OWN_ACCOUNT = "Set `safety-strategy: unprivileged-user`, `codex-user: nobody` and `network: true`. There is then no jail, but Codex runs as an account that can\u2019t read any secret.";
const CODEX_SANDBOX = "Set `safety-strategy: unsafe`, with the `workspace-write` or `read-only` sandbox. Commands can then read every file that the job can.";
const FULL_ACCESS = "Set `safety-strategy: unsafe` and `sandbox: danger-full-access`. Nothing then holds the agent, so use a throwaway machine and a key with a low limit.";
const SYSCTLS = [
	[
		"kernel.apparmor_restrict_unprivileged_userns",
		"1",
		"0"
	],
	[
		"kernel.unprivileged_userns_clone",
		"0",
		"1"
	],
	[
		"user.max_user_namespaces",
		"0",
		"15000"
	]
];
async function canMakeUserNamespaces({ bwrap }) {
	return (await require_action.outputOf({
		argv: [
			bwrap,
			"--unshare-user",
			"--ro-bind",
			"/",
			"/",
			"/bin/sh",
			"-c",
			":"
		],
		env: {}
	})).exitCode === 0;
}
function canSwitchAccounts() {
	return process.getuid?.() === 0 && (0, node_child_process.spawnSync)("/bin/sh", ["-c", ":"], {
		uid: NOBODY,
		gid: NOBODY,
		env: {}
	}).status === 0;
}
async function sandboxFailure(problem, codex, policy) {
	if (!require_action.platform.hasJail) return new require_action.Failure("sandbox", `${problem}\n${FULL_ACCESS}`);
	const hasNamespaces = await canMakeUserNamespaces(codex);
	const canUseAccount = !hasNamespaces && !policy.isForScripts && canSwitchAccounts();
	const list = [
		changeOfMachine(hasNamespaces),
		canUseAccount && OWN_ACCOUNT,
		hasNamespaces && policy.confinement === "jail" && CODEX_SANDBOX,
		policy.isForScripts ? FULL_ACCESS.replace("`sandbox: ", "give `codex` the flag `--sandbox ") : FULL_ACCESS
	].filter((way) => way !== false).map((way, index) => `${index + 1}. ${way}`);
	return new require_action.Failure("sandbox", [
		problem,
		"What would work here, the safest first:",
		...list
	].join("\n"));
}
function changeOfMachine(hasNamespaces) {
	const isPod = Boolean(process.env.KUBERNETES_SERVICE_HOST);
	const isContainer = isPod || ["/.dockerenv", "/run/.containerenv"].some((path) => (0, node_fs.existsSync)(path));
	const isFiltered = /^Seccomp:\s*2/m.test(require_action.readIfFile("/proc/self/status"));
	const hasProfile = require_action.readIfFile("/proc/self/attr/current").includes("(enforce)");
	const settings = SYSCTLS.filter(([name, blocking]) => require_action.readIfFile(`/proc/sys/${name.replace(".", "/")}`).trim() === blocking).map(([name, , allowing]) => `\`sysctl -w ${name}=${allowing}\``);
	const changes = [];
	if (isFiltered || hasProfile) {
		if (isPod) changes.push("set `seccompProfile` and `appArmorProfile` to `type: Unconfined` in the pod");
		else if (isContainer) changes.push(`give the container ${CONTAINER_OPTIONS}`);
		else changes.push("lift the seccomp or AppArmor limits of the runner\u2019s service, such as `RestrictNamespaces`");
	}
	if (!hasNamespaces && settings.length > 0) {
		if (isContainer && process.env.RUNNER_ENVIRONMENT === "github-hosted") return "Use a job that has no `container:`. GitHub\u2019s machine blocks user namespaces in containers.";
		changes.push(`run ${settings.join(" and ")} as root${isContainer ? " on the host" : ""}`);
	}
	if (changes.length > 0) return `To allow user namespaces, ${changes.join(", and ")}.`;
	return !hasNamespaces && "Use a machine whose kernel can allow user namespaces.";
}
// src/codex/login.ts
const FILE = "auth.json";
const FILE_BYTES = 2 ** 20;
const token = require_libraries.nullish(require_libraries.string());
const AuthFile = require_libraries.object({
	OPENAI_API_KEY: token,
	tokens: require_libraries.nullish(require_libraries.object({
		id_token: token,
		access_token: token,
		refresh_token: token
	}))
});
var Login = class {
	#stored;
	#live;
	#text;
	#lastSeen = "";
	constructor(home) {
		this.#stored = this.#live = (0, node_path.join)(home, FILE);
		this.#text = (0, node_fs.readFileSync)(this.#stored, "utf8");
		registerTokens(this.#text);
	}
	copyTo(folder) {
		(0, node_fs.mkdirSync)(folder, { mode: 448 });
		this.#live = (0, node_path.join)(folder, FILE);
		(0, node_fs.writeFileSync)(this.#live, this.#text, { mode: 384 });
	}
	sync() {
		const stats = (0, node_fs.lstatSync)(this.#live, {
			throwIfNoEntry: false,
			bigint: true
		});
		const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;
		if (version === this.#lastSeen || !stats?.isFile() || stats.size >= FILE_BYTES) return;
		this.#lastSeen = version;
		const text = (0, node_fs.readFileSync)(this.#live, "utf8");
		if (text === this.#text || !registerTokens(text)) return;
		this.#text = text;
		if (this.#live !== this.#stored) (0, node_fs.writeFileSync)(this.#stored, text);
	}
};
function registerTokens(text) {
	const auth = require_action.parseJsonAs(AuthFile, text);
	for (const value of [auth?.OPENAI_API_KEY, ...Object.values(auth?.tokens ?? {})]) require_action.secrets.add(value ?? void 0);
	return auth !== void 0;
}
// src/isolation/codex-home.ts
const STATE_FOLDER = "codex-exec-state";
const UNSEEN_BY_COMMANDS = "/dev/codex-home";
const CODEX_STATE = /\.sqlite(-\w+)?$|^(\.?tmp|log|cache|shell_snapshots|memories|archived_sessions|(history|session_index)\.jsonl|installation_id|models_cache\.json|version\.json|.*-locks|\.\w+_migration)$/;
var CodexHome = class {
	persistentFolders;
	login;
	privateFiles;
	#path;
	#sessions;
	#isInWorkspace;
	#newSessions;
	constructor({ codexHome, usesLogin, usesWorktrees }, workspace) {
		const folders = [
			"sessions",
			STATE_FOLDER,
			...usesWorktrees ? ["worktrees"] : []
		];
		const isLink = (name) => (0, node_fs.lstatSync)((0, node_path.join)(codexHome, name), { throwIfNoEntry: false })?.isSymbolicLink();
		const link = [...folders, ...usesLogin ? ["auth.json"] : []].find(isLink);
		if (link && require_action.isInsideAny([workspace, "/tmp"], codexHome)) throw new require_action.Failure("invalid-input", `\`codex-home\` has a link named ${link}. Make it a real folder or file.`);
		this.persistentFolders = folders.map((name) => (0, node_path.join)(codexHome, name));
		this.login = usesLogin ? new Login(codexHome) : void 0;
		this.#path = codexHome;
		this.#sessions = (0, node_path.join)(codexHome, "sessions");
		this.#isInWorkspace = require_action.isInside(workspace, codexHome);
		const configs = this.#config().filter((entry) => entry.isFile() && inspectFile(entry.path));
		this.privateFiles = [...usesLogin ? [(0, node_path.join)(codexHome, "auth.json")] : [], ...configs.map(({ path }) => path)];
	}
	environment(version) {
		return {
			CODEX_HOME: this.#path,
			CODEX_SQLITE_HOME: (0, node_path.join)(this.#path, STATE_FOLDER, version)
		};
	}
	mount(privateFolder, { hidesSessions }) {
		const path = this.#path;
		const loginFolder = (0, node_path.join)(privateFolder, "login");
		this.login?.copyTo(loginFolder);
		this.#newSessions = hidesSessions ? (0, node_path.join)(privateFolder, "sessions") : void 0;
		if (this.#newSessions) (0, node_fs.mkdirSync)(this.#newSessions);
		const unseen = (name, source) => {
			const target = (0, node_path.join)(UNSEEN_BY_COMMANDS, name);
			return [source ? {
				kind: "bind",
				path: target,
				source
			} : {
				kind: "tmpfs",
				path: target
			}, {
				kind: "link",
				path: (0, node_path.join)(path, name),
				target
			}];
		};
		return [
			this.login ? {
				kind: "bind",
				path,
				source: loginFolder
			} : {
				kind: "tmpfs",
				path
			},
			...this.#config().flatMap(showConfig),
			...this.persistentFolders.map((path) => ({
				kind: "writable",
				path
			})),
			...unseen("sessions", this.#newSessions ?? this.#sessions),
			...unseen(STATE_FOLDER, hidesSessions ? void 0 : (0, node_path.join)(path, STATE_FOLDER))
		];
	}
	linkInto(folder) {
		for (const path of [...this.config, ...this.persistentFolders]) (0, node_fs.symlinkSync)(path, (0, node_path.join)(folder, (0, node_path.basename)(path)));
	}
	get config() {
		return this.#config().flatMap(({ path }) => this.persistentFolders.includes(path) ? [] : path);
	}
	get newSessions() {
		return this.#newSessions;
	}
	keepNewSessions() {
		const filter = (path) => (0, node_fs.lstatSync)(path).isDirectory() || (0, node_fs.lstatSync)(path).isFile() && path.endsWith(".jsonl");
		if (this.#newSessions) (0, node_fs.cpSync)(this.#newSessions, this.#sessions, {
			recursive: true,
			force: false,
			filter
		});
	}
	hide() {
		const login = (0, node_path.join)(this.#path, "auth.json");
		const folders = this.#isInWorkspace ? this.persistentFolders : [this.#path];
		const hasLogin = this.#isInWorkspace && (0, node_fs.lstatSync)(login, { throwIfNoEntry: false })?.isFile();
		return [
			{
				kind: "read-only",
				path: this.#path
			},
			...folders.filter((path) => (0, node_fs.existsSync)(path)).map((path) => ({
				kind: "tmpfs",
				path
			})),
			...hasLogin ? [{
				kind: "mask",
				path: login,
				replacement: "/dev/null"
			}] : []
		];
	}
	#config() {
		return require_action.listFolder(this.#path).filter(({ name }) => !CODEX_STATE.test(name) && name !== "auth.json");
	}
};
function showConfig(entry) {
	const { name, path } = entry;
	if (name === "skills" && entry.isDirectory()) return require_action.listFolder(path).filter(({ name }) => name !== ".system").flatMap(showConfig);
	return [showEntry(entry)];
}
// src/isolation/hints.ts
const GIT_LOGIN_FAILED = /could not read (Username|Password)|Authentication failed for|Permission denied \(publickey|remote: Repository not found/;
const CONNECTION_REFUSED = /.{0,100}(ECONNREFUSED|[Cc]onnection refused|Failed to connect).{0,100}/g;
function watchOutput({ onStdout, onStderr }, { onGitLoginFailed, onServiceRefused }) {
	function inspect(chunk) {
		const text = chunk.toString("latin1");
		if (GIT_LOGIN_FAILED.test(text)) onGitLoginFailed();
		if (!/refused|REFUSED| connect /.test(text)) return;
		const ports = (text.match(CONNECTION_REFUSED) ?? []).flatMap((line) => line.match(/(?<=port |[\w\]]:)\d{4,5}\b/g) ?? []);
		const listening = ports.length > 0 ? listeningPorts() : [];
		for (const port of ports.map(Number)) if (listening.includes(port)) onServiceRefused(port);
	}
	const watched = (pass) => (chunk) => {
		pass(chunk);
		inspect(chunk);
	};
	return {
		onStdout: watched(onStdout),
		onStderr: watched(onStderr)
	};
}
function listeningPorts() {
	return [...(require_action.readIfFile("/proc/net/tcp") + require_action.readIfFile("/proc/net/tcp6")).matchAll(/:([0-9A-F]{4}) \S+ 0A /g)].map(([, port = ""]) => Number.parseInt(port, 16));
}
// src/isolation/throwaway.ts
const NAMES_CACHE = /cache(?!.*file$)|^(CARGO_(HOME|TARGET_DIR)|RUSTUP_HOME|GOPATH|GRADLE_USER_HOME|NUGET_PACKAGES|PNPM_HOME|COREPACK_HOME|UV_(PYTHON_INSTALL|TOOL)_DIR|XDG_\w+_HOME)$/i;
function homeMounts(home) {
	const mountPoints = (0, node_fs.readFileSync)("/proc/self/mounts", "utf8").split("\n").map((line) => line.split(" ")[1]?.replaceAll("\\040", " ") ?? "/");
	const holdsMount = (folder) => mountPoints.some((path) => path !== folder && require_action.isInside(folder, path));
	if (!holdsMount(home)) return [{
		kind: "overlay",
		path: home
	}];
	const entries = require_action.listFolder(home).map((entry) => entry.isDirectory() && !holdsMount(entry.path) ? {
		kind: "overlay",
		path: entry.path
	} : showEntry(entry));
	return [{
		kind: "overlay",
		path: home,
		startsEmpty: true
	}, ...entries];
}
function cacheMounts({ temp, toolCache }, overlaid, workFolders) {
	const caches = Object.entries(process.env).flatMap(([name, value = ""]) => NAMES_CACHE.test(name) && (0, node_path.isAbsolute)(value) && !value.includes(":") ? require_action.realPath(value) : []).flatMap((path) => {
		if (require_action.isInsideAny([...workFolders, toolCache], path) || require_action.isInside(path, temp)) return [];
		if (!require_action.isInside(temp, path)) return require_action.isFolder(path) && !require_action.isInsideAny(overlaid, path) ? path : [];
		const nearest = require_action.pathAndParents(path).find((folder) => (0, node_fs.existsSync)(folder)) ?? temp;
		return nearest === temp ? path : require_action.isFolder(nearest) ? nearest : [];
	});
	return [...new Set(caches)].filter((path) => !caches.some((outer) => outer !== path && require_action.isInside(outer, path))).map((path) => ({
		kind: "overlay",
		path,
		startsEmpty: !(0, node_fs.existsSync)(path)
	}));
}
// src/isolation/layout.ts
const ROOT_UID_IN_JAIL = 61e3;
function privateFolderIn(scratch) {
	return (0, node_path.join)(scratch, "private");
}
const readOnly = (path) => ({
	kind: "read-only",
	path
});
function jailMounts(layout) {
	const { runner, scratch, repositories, workFolders, isReadOnly, home } = layout;
	const workMount = (path) => ({
		kind: isReadOnly ? "read-only" : "writable",
		path
	});
	const isWork = (path) => require_action.isInsideAny(workFolders, path);
	const outlastsStep = (path) => require_action.isInside("/tmp", path) || isWork(path);
	const actions = require_action.pathAndParents(runner.actionFolder).filter((folder) => folder.endsWith("/_actions"));
	const programs = [...require_action.pathFolders().map(require_action.realPath), ...actions].filter((path) => outlastsStep(path) && !require_action.isInside(runner.workspace, path) && path !== "/tmp");
	return [
		readOnly("/"),
		...home !== "/" && (0, node_fs.existsSync)(home) ? homeMounts(home) : [],
		...programs.map((path) => (0, node_fs.existsSync)(path) ? readOnly(path) : {
			kind: "tmpfs",
			path
		}),
		...tempMounts(runner.temp, scratch, { isWritable: runner.temp === "/tmp" || isWork(runner.temp) }),
		...cacheMounts(runner, [home, "/tmp"], workFolders),
		readOnly(runner.toolCache),
		{
			kind: "overlay",
			path: "/tmp",
			keepsWrites: true
		},
		...workFolders.map(workMount),
		...repositories.gitFolders.filter(isWork).map(workMount),
		...[
			runner.actionFolder,
			scratch,
			...layout.trustedCode
		].map(readOnly),
		...repositories.protectedGitPaths.filter((path) => (0, node_fs.existsSync)(path)).map(require_action.realPath).filter(outlastsStep).map(readOnly),
		{
			kind: "dev",
			path: "/dev"
		},
		{
			kind: "proc",
			path: "/proc"
		},
		...[...new Set(["/run", require_action.realPath("/var/run")])].map((path) => ({
			kind: "tmpfs",
			path
		})),
		...[require_action.realPath("/etc/resolv.conf")].filter((path) => require_action.isInside("/run", path)).map(readOnly),
		...masks(layout)
	];
}
function masks({ runner, privateFolder, home, isRoot, repositories, credentials, hostEntries, workFolders }) {
	const replacements = new Map();
	function fileWith(text) {
		const file = replacements.get(text) ?? (0, node_path.join)(privateFolder, `replacement-${replacements.size}`);
		if (!replacements.has(text)) (0, node_fs.writeFileSync)(file, text, { mode: 420 });
		replacements.set(text, file);
		return file;
	}
	const replace = (path, text) => ({
		kind: "mask",
		path: require_action.realPath(path),
		replacement: fileWith(text)
	});
	const prepend = (path, lines) => replace(path, [...lines, (0, node_fs.readFileSync)(path, "utf8")].join("\n"));
	const movable = (mask) => mask.kind === "mask" && require_action.isInsideAny(workFolders, mask.path) ? {
		...mask,
		descriptor: (0, node_fs.openSync)(mask.path, "r")
	} : mask;
	const ofRunner = findRunnerSecrets(runner);
	return [
		...isRoot ? [prepend("/etc/passwd", [`root:x:${ROOT_UID_IN_JAIL}:${ROOT_UID_IN_JAIL}::${home}:/bin/bash`])] : [],
		...hostEntries.length > 0 ? [prepend("/etc/hosts", hostEntries)] : [],
		...credentials.files.map(({ path, replacement }) => movable(replace(path, replacement))),
		...[...repositories.sanitisedConfigs].map(([path, text]) => replace(path, text)),
		...ofRunner.files.map((path) => replace(path, "")),
		...[
			privateFolder,
			...credentials.folders,
			...ofRunner.folders
		].map((path) => ({
			kind: "mask",
			path
		})),
		...[...findSockets(), ...repositories.sockets].map((path) => ({
			kind: "socket",
			path,
			replacement: fileWith("")
		}))
	];
}
// src/isolation/jail.ts
const NAMESPACES = [
	"--unshare-user",
	"--unshare-ipc",
	"--die-with-parent",
	"--new-session"
];
const NO_OP = [
	"/bin/sh",
	"-c",
	":"
];
const ERROR_PREFIX = "bwrap:";
const MAX_ERROR_CHUNKS = 8;
const KERNEL_CONTROLS = [
	"/proc/sys",
	"/proc/sysrq-trigger",
	"/proc/irq",
	"/proc/bus"
];
var Jail = class {
	#bwrap;
	#isRoot;
	#mounts;
	#overlays;
	#sharesProc = false;
	constructor(bwrap, mounts, { isRoot }) {
		this.#bwrap = bwrap;
		this.#mounts = mounts;
		this.#isRoot = isRoot;
	}
	get sharesProc() {
		return this.#sharesProc;
	}
	get overlays() {
		this.#overlays ??= resolveMounts(this.#mounts).filter((mount) => mount.kind === "overlay");
		return this.#overlays;
	}
	get mountPoints() {
		return this.#mounts.map(({ path }) => path);
	}
	get temporaryFolders() {
		return [...new Set([...this.overlays.map(({ path }) => path), "/tmp"])];
	}
	async run(command, spawn, output) {
		const isGone = ({ kind, path }) => (kind === "socket" || kind === "mask") && !(0, node_fs.existsSync)(path);
		const shared = this.#mounts.map(whereItIsNow).filter((mount) => !isGone(mount));
		const mounts = [...shared, ...command.mounts ?? []];
		const options = [
			...[...this.#sharesProc && command.nestsSandbox ? [] : ["--unshare-pid"], ...command.hasOwnNetwork ? ["--unshare-net"] : []],
			"--chdir",
			command.cwd
		];
		require_action.debug(() => `The jail's mounts for ${command.argv[0]}:\n${describeMounts(mounts)}`);
		const startup = holdBackStartupError(output);
		const exitCode = await spawn(this.#commandLine(mounts, options, command.argv, command.layer), startup.output);
		if (startup.sawError() && shared.some(isGone)) return this.run(command, spawn, output);
		startup.release();
		return exitCode;
	}
	async check(spawn, layer) {
		const trial = () => require_action.capture((output) => this.run({
			argv: NO_OP,
			cwd: "/",
			layer
		}, spawn, output));
		if ((await trial()).exitCode === 0) return void 0;
		const bare = await this.#runBare(NO_OP, spawn);
		if (bare.exitCode !== 0 && !await this.#shareProc(spawn)) return `This machine can't make the jail that Codex runs in: ${bare.stderr}`;
		await this.#dropUnreachableMounts(spawn);
		for (const overlay of this.overlays.filter(({ startsEmpty }) => !startsEmpty)) {
			const possible = await this.#bestFormOf(overlay, spawn, layer);
			this.#setMounts(this.#mounts.map((mount) => mount === overlay ? possible : mount));
		}
		const last = await trial();
		return last.exitCode === 0 ? void 0 : `The jail that Codex runs in could not be built: ${last.stderr}`;
	}
	#setMounts(mounts) {
		this.#mounts = mounts;
		this.#overlays = void 0;
	}
	async #shareProc(spawn) {
		this.#sharesProc = true;
		this.#setMounts([
			...this.#mounts,
			{
				kind: "writable",
				path: "/proc"
			},
			...KERNEL_CONTROLS.filter((path) => (0, node_fs.existsSync)(path)).map((path) => ({
				kind: "read-only",
				path
			}))
		]);
		const isClosed = `[ -e /proc/${process.pid} ] && ! (: < /proc/${process.pid}/environ) 2> /dev/null`;
		return (await this.#runBare([
			"/bin/sh",
			"-c",
			isClosed
		], spawn)).exitCode === 0;
	}
	async #dropUnreachableMounts(spawn) {
		const script = "for path; do [ -e \"$path\" ] || [ -w \"${path%/*}\" ] || printf \"%s\\0\" \"$path\"; done";
		const paths = this.#mounts.flatMap((mount) => mount.kind === "overlay" && mount.startsEmpty ? [] : mount.path);
		const { stdout } = await this.#runBare([
			"/bin/sh",
			"-c",
			script,
			"sh",
			...paths
		], spawn);
		const unreachable = new Set(stdout.split("\0").filter(Boolean));
		this.#setMounts(this.#mounts.filter(({ path }) => !unreachable.has(path)));
		if (unreachable.size > 0) require_action.info(`The jail leaves out what Codex's account can't reach anyway: ${require_action.formatList([...unreachable])}`);
	}
	async #bestFormOf(overlay, spawn, layer) {
		const { path, keepsWrites } = overlay;
		const works = async (layer) => (await this.#runBare(NO_OP, spawn, [overlay], layer)).exitCode === 0;
		if (await works(layer)) return overlay;
		if (!keepsWrites && await works()) {
			require_action.info(`RUNNER_TEMP can't hold the jail's writes to ${path}, so they go to memory and last for one turn.`);
			return {
				...overlay,
				isInMemory: true
			};
		}
		const kind = keepsWrites ? "writable" : "read-only";
		require_action.info(`This machine can't put an overlay on ${path}, so it is ${kind} in the jail.`);
		return {
			kind,
			path
		};
	}
	#runBare(argv, spawn, mounts = [], layer) {
		const system = this.#mounts.filter(({ path }) => [
			"/",
			"/dev",
			"/proc"
		].includes(path));
		return require_action.capture((output) => spawn(this.#commandLine([...system, ...mounts], ["--unshare-pid"], argv, layer), output));
	}
	#commandLine(mounts, options, argv, layer) {
		const id = String(ROOT_UID_IN_JAIL);
		const identity = this.#isRoot ? [
			"--uid",
			id,
			"--gid",
			id,
			"--cap-drop",
			"ALL"
		] : [];
		return [
			this.#bwrap,
			...NAMESPACES,
			...identity,
			...mountArguments(mounts, layer),
			...options,
			"--",
			...argv
		];
	}
};
function whereItIsNow(mount) {
	if (mount.kind !== "mask" || mount.descriptor === void 0) return mount;
	return {
		...mount,
		path: (0, node_fs.readlinkSync)(`/proc/self/fd/${mount.descriptor}`)
	};
}
function holdBackStartupError({ onStdout, onStderr }) {
	const held = [];
	let hasStarted = false;
	function release() {
		hasStarted = true;
		for (const chunk of held.splice(0)) onStderr(chunk);
	}
	return {
		output: {
			onStdout(chunk) {
				release();
				onStdout(chunk);
			},
			onStderr(chunk) {
				held.push(chunk);
				const isError = held[0]?.toString("latin1", 0, 6) === ERROR_PREFIX;
				if (hasStarted || !isError || held.length > MAX_ERROR_CHUNKS) release();
			}
		},
		release,
		sawError: () => held.length > 0
	};
}
// src/isolation/overlays.ts
const NOT_WORTH_LISTING = /cache|^(\.(npm|yarn|pnpm-store|bun|m2|gradle|ivy2|sbt|cargo|rustup|nuget|dotnet|gem|pki|java|git|agents|aws|codex)|go|\.local\/(share|state)|\.config\/(go|chromium))($|\/)/i;
const SANDBOX_LEFTOVER = /^(\.(git|agents|aws|codex)$|codex-(bwrap|daemon)-)/;
var Layer = class {
	folder;
	constructor(folder, overlaid) {
		this.folder = folder;
		for (const path of overlaid) for (const part of [this.upper(path), this.work(path)]) (0, node_fs.mkdirSync)(part, { recursive: true });
	}
	upper(path) {
		return (0, node_path.join)(this.folder, require_action.shortHash(8, path), "upper");
	}
	work(path) {
		return (0, node_path.join)(this.folder, require_action.shortHash(8, path), "work");
	}
	listWrites(path, home, mountPoints) {
		const upper = this.upper(path);
		const list = (folder, depth) => require_action.listFolder(folder, 100).flatMap((entry) => {
			const name = (0, node_path.relative)(home, (0, node_path.join)(path, (0, node_path.relative)(upper, entry.path)));
			if (NOT_WORTH_LISTING.test(name) || mountPoints.includes((0, node_path.join)(home, name))) return [];
			return entry.isDirectory() && depth < 3 ? list(entry.path, depth + 1) : [`~/${name}`];
		});
		return list(upper, 1);
	}
	async keepWrites(path, programFolders, upper = this.upper(path)) {
		const refused = [];
		const moved = [];
		for (const entry of require_action.listFolder(upper)) {
			if (SANDBOX_LEFTOVER.test(entry.name)) continue;
			const target = (0, node_path.join)(path, entry.name);
			const existing = (0, node_fs.lstatSync)(target, { throwIfNoEntry: false });
			if (entry.isDirectory() && existing?.isDirectory()) refused.push(...await this.keepWrites(target, programFolders, entry.path));
			else if (programFolders.some((folder) => require_action.isInside(target, folder))) continue;
			else if (entry.isDirectory() && !existing) moved.push(entry.path);
			else if (entry.isFile() && (!existing || existing.isFile() && !isProgram(target, existing.mode))) moved.push(entry.path);
			else if (!entry.isSocket()) refused.push(target);
		}
		while (moved.length > 0) await require_action.outputOf({
			argv: [
				"/bin/mv",
				"-f",
				"--",
				...moved.splice(0, 500),
				path
			],
			env: {}
		});
		return refused;
	}
};
function isProgram(path, mode) {
	return (mode & 73) !== 0 || /\.(\w*sh|py|[cm]?js|rb|pl|ps1|env)$/.test(path);
}
// src/isolation/machine.ts
var Machine = class {
	jail;
	home;
	survey;
	#options;
	#layers = 0;
	constructor(options, survey) {
		const { codex, policy, user } = options;
		const home = require_action.realPath(user?.home ?? (0, node_os.homedir)());
		const isRoot = !user && process.getuid?.() === 0;
		const mounts = jailMounts({
			...options,
			...survey,
			isReadOnly: policy.files.isReadOnly,
			home,
			isRoot
		});
		this.jail = new Jail(codex.bwrap, mounts, { isRoot });
		this.home = home;
		this.survey = survey;
		this.#options = options;
	}
	gitEnvironment() {
		const { env, user, repositories, policy } = this.#options;
		const uid = user?.uid ?? process.getuid?.();
		const isOthers = [...repositories.roots, ...repositories.gitFolders].some((folder) => (0, node_fs.statSync)(folder).uid !== uid);
		return gitEnvironment(env, {
			home: this.home,
			isOthers,
			isReadOnly: policy.sandbox === "read-only"
		});
	}
	async createLayer() {
		const folder = (0, node_path.join)(this.#options.privateFolder, `layer-${this.#layers++}`);
		(0, node_fs.mkdirSync)(folder);
		const layer = new Layer(folder, this.jail.overlays.map(({ path }) => path));
		await this.#options.user?.takeOwnership([folder]);
		return layer;
	}
	async start(spawn) {
		const layer = await this.createLayer();
		try {
			const problem = await this.jail.check(spawn, layer);
			if (problem) throw await sandboxFailure(problem, this.#options.codex, this.#options.policy);
			if (this.jail.sharesProc) prepareToBeSeen();
		} catch (error) {
			await this.removeLayer(layer, { keepsTemporaryFiles: false });
			throw error;
		}
		return layer;
	}
	removeLayer(layer, { keepsTemporaryFiles }) {
		return this.#remove(layer, keepsTemporaryFiles).catch((error) => require_action.warning(`The jail's temporary files were not all moved or removed: ${require_action.messageOf(error)}`));
	}
	async #remove(layer, keepsTemporaryFiles) {
		await this.#options.user?.restoreOwnership([layer.folder]);
		await require_action.outputOf({
			argv: [
				"/bin/chmod",
				"-R",
				"u+rwX",
				layer.folder
			],
			env: {}
		});
		const overlays = this.jail.overlays;
		const discarded = overlays.filter(({ path }) => require_action.isInside(this.home, path) && !require_action.isInside(this.#options.runner.temp, path)).flatMap(({ path }) => layer.listWrites(path, this.home, this.jail.mountPoints));
		for (const { path } of overlays.filter(({ keepsWrites }) => keepsWrites && keepsTemporaryFiles)) discarded.push(...await layer.keepWrites(path, require_action.pathFolders().map(require_action.realPath)));
		if (discarded.length > 0) require_action.info(`Changed in the jail, and thrown away (see \`--add-dir\`): ${require_action.formatList(discarded, 20)}`);
		(0, node_fs.rmSync)(layer.folder, {
			recursive: true,
			force: true,
			maxRetries: 3
		});
	}
};
function prepareToBeSeen() {
	requireNoCredentialInCommandLines();
	process.on("SIGUSR1", () => {});
	require_action.info(SHARED_PROC_NOTICE);
}
// src/isolation/network/listeners.ts
const HELPER = `
process.once('message', async ({ addresses, input }) => {
  for (const [index, address] of addresses.entries()) {
    const server = require('node:net').createServer().listen(address).unref()
    await new Promise((resolve) => server.on('listening', () => process.send(index, server, resolve)))
    await new Promise((resolve) => process.once('message', resolve))
    server.close()
  }
  process.stdout.on('error', () => {}).write(input, () => process.disconnect())
})`;
const START_HELPER = `node=$1 helper=$2; shift 2
/usr/bin/env -i NODE_CHANNEL_FD=0 \${LD_LIBRARY_PATH:+"LD_LIBRARY_PATH=$LD_LIBRARY_PATH"} OPENSSL_CONF=/dev/null "$node" -e "$helper" |
{ unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE; WAIT exec "$@"; }`;
function withListeners(argv, listeners, { input, readsInputFirst }) {
	const shell = (0, node_fs.existsSync)("/bin/bash") ? [
		"/bin/bash",
		"--norc",
		"-p"
	] : ["/bin/sh"];
	const script = START_HELPER.replace("WAIT", readsInputFirst ? "" : "read -r _ &&");
	return {
		argv: [
			...shell,
			"-c",
			script,
			"jail",
			process.execPath,
			HELPER,
			...argv
		],
		connect(child) {
			const send = (message) => child.send(message, () => {});
			child.on("message", (index, server) => {
				listeners[Number(index)]?.adopt(server);
				send({});
			});
			send({
				addresses: listeners.map(({ address }) => address),
				input: readsInputFirst ? input : `\n${input}`
			});
		}
	};
}
// src/isolation/network/connect.ts
const SOCKET_OPTIONS = {
	allowHalfOpen: true,
	noDelay: true
};
const lookUpExternal = (host, options, callback) => (0, node_dns.lookup)(host, {
	...options,
	all: true
}, (error, addresses) => {
	const external = addresses?.filter(({ address }) => !require_action.isInternalAddress(address));
	if (error || external.length > 0) return callback(error, external);
	callback(new Error(`${host} is a name for ${addresses[0]?.address}. To reach that, list the address itself`), []);
});
const lookUpLoopback = (_host, _options, callback) => callback(null, [{
	address: "127.0.0.1",
	family: 4
}, {
	address: "::1",
	family: 6
}]);
async function connectDirectly({ host, port }, { trusted = false } = {}) {
	const lookup = require_action.isLocalName(host) ? lookUpLoopback : trusted || (0, node_net.isIP)(host) ? void 0 : lookUpExternal;
	const socket = (0, node_net.connect)({
		host,
		port,
		lookup,
		autoSelectFamily: true,
		...SOCKET_OPTIONS
	});
	await (0, node_events.once)(socket, "connect");
	return socket;
}
function upstreamProxyFor(destination, scheme) {
	return require_action.proxyFor(new URL(`${scheme}://${require_action.formatAllowedHost(destination)}`));
}
function requestThrough(proxy, options) {
	const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
	const headers = {
		...options.headers,
		...proxy.username && { "proxy-authorization": `Basic ${login}` }
	};
	const transport = proxy.protocol === "https:" ? node_https.default : node_http.default;
	return transport.request(proxy.origin, {
		...options,
		headers,
		agent: new transport.Agent()
	});
}
async function tunnelThrough(proxy, destination) {
	const path = require_action.formatAllowedHost(destination);
	const request = requestThrough(proxy, {
		method: "CONNECT",
		path,
		headers: { host: path }
	}).end();
	const [{ statusCode }, socket, head] = await (0, node_events.once)(request, "connect");
	if (statusCode !== 200) {
		socket.destroy();
		throw new Error(`the runner's proxy answered ${statusCode}`);
	}
	socket.unshift(head);
	return socket;
}
function splice(client, server) {
	if (client.destroyed) return void server.destroy();
	for (const [from, to] of [[client, server], [server, client]]) {
		from.allowHalfOpen = true;
		from.on("error", () => to.destroy()).on("close", () => from.readableEnded ? to.end() : to.destroy());
		from.pipe(to);
	}
}
// src/isolation/network/proxy.ts
const HOP_BY_HOP = /^(proxy-.*|connection|keep-alive|upgrade|te|trailer)$/;
var Refusal = class extends Error {
	status;
	constructor(status, message) {
		super(message);
		this.status = status;
	}
};
function createProxy({ allowlist, trustedLogin, onRefused }) {
	const trustedHeader = trustedLogin && `Basic ${Buffer.from(trustedLogin).toString("base64")}`;
	function admit(request, url) {
		if (url?.protocol !== "http:") throw new Refusal(400, "This is a proxy, and takes CONNECT or an absolute http URL.");
		const destination = {
			host: require_action.normaliseHost(url.hostname),
			port: Number(url.port || 80)
		};
		const trusted = trustedHeader !== void 0 && isSameSecret(request.headers["proxy-authorization"] ?? "", trustedHeader);
		if (trusted || require_action.isAllowed(allowlist, destination)) return {
			url,
			destination,
			trusted
		};
		onRefused(destination);
		throw new Refusal(403, `${require_action.entryFor(destination)} is not in the step's \`network\` list, so it can't be reached.`);
	}
	async function tunnel(request, client, head) {
		const { destination, trusted } = admit(request, URL.parse(`http://${request.url}`));
		const upstream = upstreamProxyFor(destination, "https");
		const server = await (upstream ? tunnelThrough(upstream, destination) : connectDirectly(destination, { trusted }));
		client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
		client.unshift(head);
		splice(client, server);
	}
	async function forward(request, response) {
		const { url, destination, trusted } = admit(request, URL.parse(request.url ?? ""));
		const options = {
			method: request.method,
			headers: {
				...endToEnd(request.headers),
				host: url.host
			}
		};
		const upstream = upstreamProxyFor(destination, "http");
		const socket = upstream ? void 0 : await connectDirectly(destination, { trusted });
		const onward = upstream ? requestThrough(upstream, {
			...options,
			path: url.href
		}) : node_http.default.request({
			...options,
			path: url.pathname + url.search,
			createConnection: () => socket
		});
		response.on("close", () => onward.destroy());
		const reply = await new Promise((resolve, reject) => {
			request.pipe(onward.on("response", resolve).on("error", reject));
		});
		response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers));
		await (0, node_stream_promises.pipeline)(reply, response);
	}
	const statusOf = (error) => error instanceof Refusal ? error.status : 502;
	return node_http.default.createServer({ requestTimeout: 0 }, (request, response) => forward(request, response).catch((error) => response.headersSent ? response.destroy() : response.writeHead(statusOf(error)).end(`${require_action.messageOf(error)}\n`))).on("connect", (request, client, head) => {
		client.on("error", () => {});
		tunnel(request, client, head).catch((error) => {
			const status = statusOf(error);
			client.resume().end(`HTTP/1.1 ${status} ${node_http.default.STATUS_CODES[status]}\r\nconnection: close\r\n\r\n${require_action.messageOf(error)}\n`);
		});
	});
}
function endToEnd(headers) {
	return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
}
// src/isolation/network/network.ts
const PROXY = {
	host: "127.0.0.1",
	port: 28417
};
const MAX_REFUSALS = 50;
var JailNetwork = class {
	refused = new Set();
	#allowlist;
	#trustedLogin;
	#proxy;
	#forwarded;
	#open = new Set();
	constructor(allowlist, { codexNeedsNetwork }) {
		this.#allowlist = allowlist;
		const password = codexNeedsNetwork ? (0, node_crypto.randomBytes)(24).toString("hex") : void 0;
		require_action.secrets.add(password);
		this.#trustedLogin = password && `codex:${password}`;
		this.#proxy = createProxy({
			allowlist,
			trustedLogin: this.#trustedLogin,
			onRefused: (destination) => this.#noteRefusal(destination)
		});
		const direct = allowlist.flatMap(({ host, port = 0 }) => port >= 1024 && !host.startsWith("*") && !(0, node_net.isIP)(host) ? {
			host,
			port
		} : []);
		const names = [...new Set(["localhost", ...direct.map(({ host }) => host)])];
		this.#forwarded = direct.map((destination) => ({
			address: destination.host === "localhost" ? "127.0.0.1" : `127.0.2.${names.indexOf(destination.host)}`,
			destination
		}));
	}
	get hostEntries() {
		return this.#forwarded.flatMap(({ address, destination: { host } }) => host === "localhost" ? [] : `${address} ${host}`);
	}
	get description() {
		return `Your commands run in a private network, where they can start servers on localhost and connect to them. ${this.#allowlist.length > 0 ? `Besides those, they can reach only: ${this.#allowlist.map(require_action.formatAllowedHost).join(", ")}.` : "They can reach nothing else: no internet, and no other service of this machine."} Do not try to get around that. If the task needs more, say which host.`;
	}
	listeners(gatewayPort) {
		const gateway = gatewayPort ? [{
			address: "127.0.0.1",
			destination: {
				host: "127.0.0.1",
				port: gatewayPort
			}
		}] : [];
		return [this.#listener(PROXY, (client) => this.#proxy.emit("connection", client)), ...[...gateway, ...this.#forwarded].map(({ address, destination }) => this.#listener({
			host: address,
			port: destination.port
		}, (client) => forward(client, destination)))];
	}
	commandEnvironment(job) {
		const url = `http://${PROXY.host}:${PROXY.port}`;
		const env = proxyVariables(url, "localhost,127.0.0.1,::1");
		if (this.#allowlist.length === 0) return env;
		const properties = [
			...["http", "https"].flatMap((scheme) => [`${scheme}.proxyHost=${PROXY.host}`, `${scheme}.proxyPort=${PROXY.port}`]),
			"aether.connector.http.useSystemProperties=true",
			"aether.transport.apache.useSystemProperties=true"
		];
		const JAVA_TOOL_OPTIONS = [job.JAVA_TOOL_OPTIONS, ...properties.map((property) => `-D${property}`)].join(" ").trim();
		return {
			...env,
			JAVA_TOOL_OPTIONS,
			NODE_USE_ENV_PROXY: "1",
			npm_config_proxy: url,
			npm_config_https_proxy: url
		};
	}
	codexEnvironment() {
		if (!this.#trustedLogin) return proxyVariables("", "");
		return {
			...proxyVariables(`http://${this.#trustedLogin}@${PROXY.host}:${PROXY.port}`, ""),
			NODE_USE_ENV_PROXY: "1"
		};
	}
	noteClosedPort(port) {
		const destination = {
			host: "localhost",
			port
		};
		if (!require_action.isAllowed(this.#allowlist, destination)) this.#noteRefusal(destination);
	}
	#noteRefusal(destination) {
		const entry = require_action.truncate(require_action.entryFor(destination), 260);
		if (this.refused.has(entry) || this.refused.size >= MAX_REFUSALS) return;
		this.refused.add(entry);
		require_action.info(`The jail refused a connection to ${entry}. To allow it, add that to \`network\`.`);
	}
	close() {
		for (const resource of this.#open) "close" in resource ? resource.close() : resource.destroy();
		this.#open.clear();
	}
	#listener(address, serve) {
		const accept = (client) => {
			this.#open.add(client);
			client.allowHalfOpen = true;
			serve(client.setNoDelay().on("close", () => this.#open.delete(client)));
		};
		return {
			address,
			adopt: (server) => this.#open.add(server.on("connection", accept))
		};
	}
};
function forward(client, destination) {
	client.on("error", () => {});
	connectDirectly(destination).then((server) => splice(client, server), (error) => {
		require_action.debug(() => `${require_action.formatAllowedHost(destination)} could not be reached: ${require_action.messageOf(error)}`);
		client.resetAndDestroy();
	});
}
function proxyVariables(url, bypass) {
	return Object.fromEntries(Object.entries({
		http_proxy: url,
		https_proxy: url,
		all_proxy: "",
		no_proxy: bypass
	}).flatMap(([name, value]) => [name, name.toUpperCase()].map((spelling) => [spelling, value])));
}
// src/isolation/profile.ts
const NAME = "codex-exec-action";
const GUARDED_BY_CODEX = [
	".git",
	".agents",
	".aws"
];
function profileFlags({ permissions, sandbox, network, files }, paths) {
	const access = (level, list) => list.map((path) => [path, level]);
	const denied = access("deny", paths.denied);
	const flags = (profile) => require_action.configFlags(`default_permissions="${NAME}"`, `permissions.${NAME}=${require_action.toToml(profile)}`);
	if (!sandbox) {
		const ownNetwork = network === "all" ? {} : { network: { enabled: true } };
		return flags({
			extends: permissions.profile,
			filesystem: Object.fromEntries(denied),
			...ownNetwork
		});
	}
	if (fileForbidding("workspace-write")) return flags({ filesystem: Object.fromEntries([[":root", "read"], ...denied]) });
	const { workFolders, gitFolders, temporaryFolders } = paths;
	const withGuarded = (folder) => [folder, ...GUARDED_BY_CODEX.map((name) => (0, node_path.join)(folder, name))];
	const work = sandbox === "read-only" ? access("read", workFolders) : access("write", [...workFolders.flatMap(withGuarded), ...gitFolders.filter((folder) => (0, node_path.basename)(folder) !== ".git" && require_action.isInsideAny(workFolders, folder))]);
	const workingDirectory = sandbox === "read-only" ? [] : [[":workspace_roots", {
		".": "write",
		".agents": "write",
		".aws": "write"
	}]];
	const codexHome = [files.codexHome, "read"];
	const filesystem = [
		[":root", "read"],
		...access("write", temporaryFolders),
		...workingDirectory,
		...work,
		codexHome,
		...denied
	];
	return flags({
		filesystem: Object.fromEntries(filesystem),
		network: { enabled: true }
	});
}
// src/isolation/programs.ts
function prepareSearchPaths(codex, folder, { writable, secret, hasExtensions }) {
	const [forCodex, forCommands] = [(0, node_path.join)(folder, "codex"), (0, node_path.join)(folder, "commands")];
	for (const path of [forCodex, forCommands]) (0, node_fs.mkdirSync)(path, { recursive: true });
	(0, node_fs.symlinkSync)(codex.executable, (0, node_path.join)(forCommands, "apply_patch"));
	(0, node_fs.symlinkSync)(codex.bwrap, (0, node_path.join)(forCommands, "bwrap"));
	const git = require_action.findProgram("git");
	if (git) (0, node_fs.writeFileSync)((0, node_path.join)(forCodex, "git"), gitWrapper(require_action.realPath(git), codex.bwrap, secret), { mode: 493 });
	const trusted = require_action.pathFolders().filter((path) => hasExtensions || !require_action.isInsideAny(writable, require_action.realPath(path)));
	return {
		codex: [
			forCodex,
			codex.toolFolder,
			...trusted
		].join(node_path.delimiter),
		commands: [
			forCommands,
			codex.toolFolder,
			process.env.PATH
		].filter(Boolean).join(node_path.delimiter)
	};
}
function gitWrapper(git, bwrap, secret) {
	const masks = secret.flatMap((path) => [
		"--ro-bind",
		"/dev/null",
		path
	]);
	return `#!/bin/sh
case " $* " in *" status "* | *" diff "*)
  unset ${[
		"CODEX_API_KEY",
		"http_proxy",
		"https_proxy",
		"HTTP_PROXY",
		"HTTPS_PROXY"
	].join(" ")}
  exec ${[
		bwrap,
		...[
			"--unshare-user",
			"--unshare-pid",
			"--unshare-net",
			"--die-with-parent",
			"--bind",
			"/",
			"/",
			"--dev",
			"/dev"
		],
		...masks,
		git
	].map(require_libraries.quote).join(" ")} "$@"
esac
exec ${require_libraries.quote(git)} "$@"
`;
}
// src/isolation/jailed.ts
var JailIsolation = class JailIsolation {
	policy;
	codex;
	login;
	#parts;
	#machine;
	#network;
	#agentLayer;
	#idleLayers;
	#extraLayers = [];
	#hiddenStores = [];
	#connected = 0;
	#homeMounts;
	#env;
	#paths;
	#loan;
	#hasGitLoginFailed = false;
	constructor(parts, machine, network, layer) {
		const { policy, codex, home, env, scratch } = parts;
		this.policy = policy;
		this.codex = codex;
		this.login = home.login;
		this.#parts = parts;
		this.#machine = machine;
		this.#network = network;
		const isRootThatWrites = !parts.user && process.getuid?.() === 0 && policy.sandbox !== "read-only";
		this.#loan = isRootThatWrites ? new Loan([parts.runner.workspace], 0) : void 0;
		this.#agentLayer = layer;
		this.#idleLayers = [layer];
		this.#homeMounts = home.mount(privateFolderIn(scratch), { hidesSessions: this.#hasFullAccess && !policy.files.resumesThread });
		this.#paths = prepareSearchPaths(codex, (0, node_path.join)(scratch, "bin"), {
			writable: [...machine.survey.workFolders, ...machine.jail.overlays.map(({ path }) => path)],
			secret: home.privateFiles,
			hasExtensions: policy.extensions.exist
		});
		this.#env = {
			...env,
			...machine.gitEnvironment(),
			...network?.commandEnvironment(env),
			...env.TMPDIR && !require_action.isInside("/tmp", env.TMPDIR) && { TMPDIR: "/tmp" },
			PATH: this.#paths.commands
		};
	}
	static async create(parts, survey) {
		const { policy, scratch, env, user, signal } = parts;
		const codexNeedsNetwork = policy.extensions.exist || !policy.usesGateway;
		const network = policy.network === "all" ? void 0 : new JailNetwork(policy.network, { codexNeedsNetwork });
		const privateFolder = privateFolderIn(scratch);
		(0, node_fs.mkdirSync)(privateFolder, { recursive: true });
		const hostEntries = network?.hostEntries ?? [];
		const machine = new Machine({
			...parts,
			hostEntries,
			privateFolder
		}, survey);
		if (network && policy.extensions.exist) require_action.info("MCP servers and hooks reach the network through HTTP_PROXY. For another protocol, list the host and port in `network`.");
		const layer = await machine.start((argv, output) => {
			const command = {
				argv,
				env,
				cwd: "/"
			};
			return require_action.runProcess(user?.wrap(command) ?? command, {
				...output,
				signal
			});
		});
		const isolation = new JailIsolation(parts, machine, network, layer);
		await isolation.#loan?.lend();
		if (parts.home.newSessions) await user?.takeOwnership([parts.home.newSessions]);
		return isolation;
	}
	get sandboxFlags() {
		const { mcpServers } = this.policy.extensions;
		const proxyNames = Object.keys(this.#network?.codexEnvironment() ?? {});
		const settings = Object.entries(mcpServers).map(([server, names]) => `mcp_servers.${server}.env_vars=${require_action.toToml([...names, ...proxyNames])}`);
		return [...this.#innerSandboxFlags(this.#parts.home.privateFiles), ...require_action.configFlags(require_action.WITHHOLD_TOKEN, ...settings)];
	}
	get sessionsHome() {
		const { newSessions } = this.#parts.home;
		return newSessions ? (0, node_path.dirname)(newSessions) : this.policy.files.codexHome;
	}
	get instructions() {
		return this.#network?.description;
	}
	get notices() {
		const refusals = this.policy.network !== "all" && refusalNotice(this.policy.network, [...this.#network?.refused ?? []]);
		return [
			this.#machine.jail.sharesProc && "This container masks `/proc`, so the jail shows the job\u2019s other processes and their command lines. `docs/runners.md` says what still holds, and how to get the whole jail.",
			refusals,
			this.#hasGitLoginFailed && "Git could not log in to a remote, because the jail hides the job\u2019s git credentials. Fetch what Codex needs in an earlier step, and use `mode: open-pr` to push. To hand the credentials over, name their file in `pass-files`: for those of actions/checkout, `.git/config`."
		].filter((notice) => notice !== false);
	}
	async runCodex(args, streams, gateway) {
		const layer = this.#idleLayers.pop() ?? await this.#createExtraLayer();
		const launch = {
			...this.#codexLaunch(args, gateway),
			layer
		};
		const gatewayPort = gateway && Number(new URL(gateway.url).port);
		return this.#runConnected(launch, streams, {
			gatewayPort,
			readsInputFirst: gateway !== void 0
		}).finally(() => this.#idleLayers.push(layer));
	}
	attachCodex(args, gateway) {
		const { env, ...launch } = this.#codexLaunch(args, gateway);
		const PATH = [this.codex.toolFolder, this.#parts.env.PATH].filter(Boolean).join(node_path.delimiter);
		const command = {
			...launch,
			layer: this.#agentLayer,
			cwd: this.policy.files.workingDirectory
		};
		const spawn = (argv) => require_action.runAttached(this.#asAccount(argv, {
			...env,
			PATH
		}));
		return this.#machine.jail.run(command, spawn, {
			onStdout: () => {},
			onStderr: () => {}
		});
	}
	runProbe(argv, streams) {
		const launch = this.#commandLaunch(argv);
		const mounts = [...launch.mounts ?? [], {
			kind: "tmpfs",
			path: UNSEEN_BY_COMMANDS
		}];
		return this.#run({
			...launch,
			mounts
		}, streams);
	}
	async runVerify(script, streams) {
		const layer = await this.#machine.createLayer();
		try {
			const launch = {
				...this.#commandLaunch(require_action.platform.shell(script)),
				layer
			};
			return await this.#runConnected(launch, streams, {
				gatewayPort: void 0,
				readsInputFirst: false
			});
		} finally {
			await this.#machine.removeLayer(layer, { keepsTemporaryFiles: true });
		}
	}
	forGit(checkout, store) {
		this.#hiddenStores.push({
			kind: "mask",
			path: store
		});
		const run = (command, streams) => {
			const mounts = [...this.#parts.home.hide(), {
				kind: "writable",
				path: store
			}];
			const spawn = (argv, output) => require_action.runProcess({
				...command,
				argv
			}, {
				...streams,
				...output
			});
			const jailed = {
				argv: command.argv,
				cwd: command.cwd ?? store,
				mounts,
				hasOwnNetwork: true
			};
			return this.#machine.jail.run(jailed, spawn, streams);
		};
		return {
			run,
			mayEnterNested: true,
			reclaimFiles: async () => this.#parts.user?.shareFiles(checkout)
		};
	}
	async release() {
		const { home, user } = this.#parts;
		this.#machine.survey.removePlantedGitFiles();
		this.login?.sync();
		await user?.restoreOwnership();
		if (!this.policy.isForScripts) await this.#loan?.takeBack();
		await this.#machine.removeLayer(this.#agentLayer, { keepsTemporaryFiles: this.policy.sandbox !== "read-only" });
		for (const layer of this.#extraLayers) await this.#machine.removeLayer(layer, { keepsTemporaryFiles: false });
		try {
			home.keepNewSessions();
		} catch (error) {
			require_action.warning(`The session was not saved in \`codex-home\`: ${require_action.messageOf(error)}`);
		}
	}
	async #createExtraLayer() {
		const layer = await this.#machine.createLayer();
		this.#extraLayers.push(layer);
		return layer;
	}
	get #hasFullAccess() {
		return this.policy.sandbox === "danger-full-access";
	}
	get #codexVariables() {
		return {
			...this.#network?.codexEnvironment(),
			PATH: this.#paths.codex
		};
	}
	#innerSandboxFlags(denied) {
		const { jail } = this.#machine;
		const { workFolders } = this.#machine.survey;
		const { gitFolders } = this.#parts.repositories;
		const temporaryFolders = jail.temporaryFolders;
		const restored = Object.keys(this.#codexVariables).map((name) => `shell_environment_policy.set.${name}=${require_action.toToml(this.#env[name] ?? "")}`);
		return [...this.#hasFullAccess ? require_action.sandboxFlags(this.policy.permissions, true) : profileFlags(this.policy, {
			workFolders,
			gitFolders,
			temporaryFolders,
			denied
		}), ...require_action.configFlags(...restored)];
	}
	#codexLaunch(args, gateway) {
		const env = {
			...gateway?.env,
			...this.#parts.home.environment(this.codex.version),
			...this.#codexVariables
		};
		return {
			argv: [this.codex.executable, ...args],
			env,
			mounts: this.#homeMounts,
			nestsSandbox: !this.#hasFullAccess
		};
	}
	#commandLaunch(argv) {
		const { home, scratch } = this.#parts;
		const inSandbox = (denied) => require_action.sandboxArguments(this.codex.version, this.#innerSandboxFlags(denied), argv);
		if (!this.policy.sandbox) return this.#codexLaunch(inSandbox(home.privateFiles));
		const path = (0, node_path.join)(scratch, "empty-home");
		(0, node_fs.mkdirSync)(path, { recursive: true });
		const mounts = [...home.hide(), {
			kind: "tmpfs",
			path
		}];
		if (this.#hasFullAccess) return {
			argv,
			env: { CODEX_HOME: path },
			mounts
		};
		return {
			argv: [this.codex.executable, ...inSandbox([])],
			env: {
				CODEX_HOME: path,
				PATH: this.#paths.codex
			},
			mounts,
			nestsSandbox: true
		};
	}
	async #runConnected(launch, streams, { gatewayPort, readsInputFirst }) {
		const network = this.#network;
		const output = watchOutput(streams, {
			onGitLoginFailed: () => this.#noteGitLoginFailure(),
			onServiceRefused: (port) => network?.noteClosedPort(port)
		});
		const input = String(streams.input ?? "");
		const wrapped = network && withListeners(launch.argv, network.listeners(gatewayPort), {
			input,
			readsInputFirst
		});
		this.#connected++;
		try {
			return await this.#run({
				...launch,
				argv: wrapped?.argv ?? launch.argv,
				mounts: [...launch.mounts ?? [], ...this.#hiddenStores]
			}, {
				...streams,
				...output,
				onChannel: wrapped?.connect
			});
		} finally {
			if (--this.#connected === 0) network?.close();
			this.#machine.survey.removePlantedGitFiles();
		}
	}
	#run({ env, ...launch }, streams) {
		const command = {
			...launch,
			cwd: this.policy.files.workingDirectory,
			hasOwnNetwork: this.#network !== void 0
		};
		const spawn = (argv, output) => require_action.runProcess(this.#asAccount(argv, env), {
			...streams,
			...output
		});
		return this.#machine.jail.run(command, spawn, streams);
	}
	#asAccount(argv, env) {
		const cwd = this.policy.files.workingDirectory;
		const command = {
			argv,
			env: {
				...this.#env,
				...env
			},
			cwd,
			killOrphans: this.#machine.jail.sharesProc
		};
		return this.#parts.user?.wrap(command) ?? command;
	}
	#noteGitLoginFailure() {
		const hasHidden = this.#parts.repositories.sanitisedConfigs.size > 0 || pathsOf(this.#machine.survey.credentials).length > 0;
		if (this.#hasGitLoginFailed || !hasHidden) return;
		this.#hasGitLoginFailed = true;
		require_action.info(GIT_LOGIN_NOTICE);
	}
};
// src/isolation/unjailed.ts
var UnjailedIsolation = class {
	policy;
	codex;
	login;
	sandboxFlags;
	sessionsHome;
	instructions = void 0;
	notices = [];
	#parts;
	constructor(parts) {
		this.policy = parts.policy;
		this.codex = parts.codex;
		this.login = parts.home.login;
		this.sandboxFlags = require_action.sandboxFlags(parts.policy.permissions, parts.policy.network === "all");
		this.sessionsHome = parts.policy.files.codexHome;
		this.#parts = parts;
	}
	runCodex(args, streams, gateway) {
		return require_action.runProcess(this.#codexCommand(args, gateway), streams);
	}
	attachCodex(args, gateway) {
		return require_action.runAttached(this.#codexCommand(args, gateway));
	}
	runProbe(argv, streams) {
		return require_action.runProcess(this.#sandboxed(argv), streams);
	}
	runVerify(script, streams) {
		const shell = require_action.platform.shell(script);
		return require_action.runProcess(this.policy.confinement === "none" ? this.#withEmptyHome(shell) : this.#sandboxed(shell), streams);
	}
	forGit(checkout) {
		const reclaimFiles = async () => this.#parts.user?.shareFiles(checkout);
		return {
			run: require_action.runProcess,
			mayEnterNested: this.policy.confinement === "none",
			reclaimFiles
		};
	}
	async release() {
		this.login?.sync();
		await this.#parts.user?.restoreOwnership();
	}
	#sandboxed(argv) {
		const { sandbox } = this.policy;
		if (sandbox === "danger-full-access") return this.#withEmptyHome(argv);
		const args = require_action.sandboxArguments(this.codex.version, this.sandboxFlags, argv);
		return sandbox ? this.#withEmptyHome([this.codex.executable, ...args]) : this.#codexCommand(args);
	}
	#codexCommand(args, gateway) {
		const { env, home } = this.#parts;
		const PATH = [this.codex.toolFolder, env.PATH].filter(Boolean).join(node_path.delimiter);
		return this.#command([this.codex.executable, ...args], {
			...gateway?.env,
			...home.environment(this.codex.version),
			PATH
		});
	}
	#withEmptyHome(argv) {
		const CODEX_HOME = (0, node_path.join)(this.#parts.scratch, "empty-home");
		(0, node_fs.mkdirSync)(CODEX_HOME, { recursive: true });
		return this.#command(argv, { CODEX_HOME });
	}
	#command(argv, variables) {
		const { env, user } = this.#parts;
		const command = {
			argv,
			env: {
				...env,
				...variables
			},
			cwd: this.policy.files.workingDirectory,
			killOrphans: true
		};
		return user?.wrap(command) ?? command;
	}
};
// src/isolation/unprivileged-user.ts
const SUPERVISE = `
sentinel=$1 step=$2 mark=$3; shift 3
exec 3<&0
(. "$sentinel" && exec "$@") <&3 3<&- &
child=$!
exec >/dev/null 2>&1 <&- 3<&-
PATH=${SYSTEM_PATH}
while kill -0 $child && [ -e "$sentinel" ] && { [ -e /proc/$step ] || ps -p $step; }; do sleep 0.05; done
kill -9 $child
[ -z "$mark" ] || kill -9 $(grep -lF "CODEX_EXEC_COMMAND=$mark" /proc/[0-9]*/environ | cut -d / -f 3)
wait $child
`;
var UnprivilegedUser = class UnprivilegedUser {
	name;
	uid;
	home;
	#exchange;
	#ownedFolders = new Set();
	constructor(name, uid, home, exchange) {
		this.name = name;
		this.uid = uid;
		this.home = home;
		this.#exchange = exchange;
	}
	static async find(name, scratch, mustRead) {
		const refuse = (problem) => accountFailure(name, problem);
		if (!findSudo()) throw refuse("that takes sudo, which is not installed. Install it, or remove `codex-user` and `safety-strategy`.");
		const { exitCode, stdout, stderr } = await sudo("-H", "-u", name, "/bin/sh", "-c", "id -u; echo \"$HOME\"; for path; do [ -r \"$path\" ] || echo \"$path\"; done", "sh", scratch, ...mustRead);
		const [uid, home = "/", ...unreadable] = stdout.trim().split("\n");
		if (exitCode !== 0) throw refuse(`${stderr.trim()}. Create the account in an earlier step, and keep sudo for the job's own user.`);
		if (uid === "0") throw refuse("that is root. Name an ordinary account.");
		if (unreadable.length > 0) throw refuse(`it can't read ${unreadable.join(", ")}. Add it to the group of the job's user, and let that group in.`);
		const exchange = (0, node_path.join)(privateFolderIn(scratch), "exchange");
		(0, node_fs.mkdirSync)(exchange, { recursive: true });
		await sudo("/bin/sh", "-c", "chgrp \"$(id -g \"$0\")\" \"$1\" && chmod 2750 \"$1\"", name, exchange);
		return new UnprivilegedUser(name, Number(uid), home, exchange);
	}
	wrap({ argv, env, cwd, killOrphans }) {
		const id = (0, node_crypto.randomUUID)();
		const sentinel = (0, node_path.join)(this.#exchange, id);
		const variables = Object.entries({
			...env,
			HOME: this.home,
			CODEX_EXEC_COMMAND: id
		}).filter(([name]) => /^(?!(USER|LOGNAME|SHELLOPTS|BASHOPTS|E?UID|PPID)$)[A-Za-z_]\w*$/.test(name)).flatMap(([name, value]) => value === void 0 ? [] : `export ${name}=${require_libraries.quote(value)}\n`);
		(0, node_fs.writeFileSync)(sentinel, variables.join(""));
		(0, node_fs.chmodSync)(sentinel, 416);
		const supervisor = [
			"/bin/sh",
			"-c",
			SUPERVISE,
			"sh",
			sentinel,
			String(process.pid),
			killOrphans ? id : ""
		];
		return {
			argv: [
				findSudo() ?? "sudo",
				"-n",
				"-u",
				this.name,
				...supervisor,
				...argv
			],
			env: { PATH: SYSTEM_PATH },
			cwd,
			stop: () => (0, node_fs.rmSync)(sentinel, { force: true })
		};
	}
	async shareFiles(folder) {
		const actions = [
			"-exec",
			"chmod",
			"g+rwX",
			"{}",
			"+",
			"-exec",
			"chown",
			"-h",
			`${process.getuid?.()}:${(0, node_fs.statSync)(folder).gid}`,
			"{}",
			"+"
		];
		await sudo("find", folder, "-xdev", "-user", this.name, "!", "-type", "l", ...actions);
		process.umask(2);
	}
	async takeOwnership(folders) {
		for (const folder of folders) this.#ownedFolders.add(folder);
		await sudo("/bin/sh", "-c", "mkdir -p \"$@\" && chown -RPh \"$0\" \"$@\"", this.name, ...folders);
	}
	async restoreOwnership(folders = [...this.#ownedFolders]) {
		for (const path of folders.filter((folder) => this.#ownedFolders.delete(folder))) await sudo("chown", "-RPh", String((0, node_fs.statSync)((0, node_path.dirname)(path)).uid), path);
	}
};
// src/isolation/isolate.ts
async function isolateStep(options) {
	const { runner, policy, signal } = options;
	requireAllowedSandbox(policy.sandbox);
	if (runner.isHosted) await allowUserNamespaces();
	signal.throwIfAborted();
	const sudoDropped = policy.dropsSudo ? dropSudo(runner.jobPid) : Promise.resolve();
	const settled = sudoDropped.catch(() => {});
	try {
		if (policy.confinement !== "jail") await sudoDropped;
		return {
			isolation: await isolate(options),
			sudoDropped
		};
	} catch (error) {
		await settled;
		throw error;
	}
}
async function isolate(options) {
	const { runner, policy, scratch } = options;
	const { account, files } = policy;
	const repositories = scanRepositories(runner, files);
	for (const credential of repositories.credentials) require_action.secrets.add(credential);
	const { env, withheld } = require_action.childEnvironment(process.env, policy.passEnv, require_action.secrets);
	if (withheld.length > 0) require_action.info(`Withheld from Codex (see \`pass-env\`): ${require_action.formatList(withheld, 50)}`);
	const home = new CodexHome(files, runner.workspace);
	const found = {
		...options,
		env,
		home,
		repositories,
		user: void 0
	};
	const survey = policy.confinement === "jail" && !account ? await surveyMachine(found) : void 0;
	const codex = await options.installed;
	const parts = {
		...found,
		codex
	};
	const accountOnly = account && await hasOnlyAccounts(parts) ? account : void 0;
	for (const folder of account && !accountOnly ? [files.codexHome] : home.persistentFolders) (0, node_fs.mkdirSync)(folder, { recursive: true });
	if (accountOnly) return AccountIsolation.create(parts, accountOnly);
	const mustRead = [
		codex.executable,
		process.execPath,
		files.workingDirectory,
		files.codexHome
	];
	const user = account ? await UnprivilegedUser.find(account, scratch, mustRead) : void 0;
	try {
		await user?.takeOwnership(home.persistentFolders);
		const withUser = {
			...parts,
			user
		};
		if (policy.confinement !== "jail") return new UnjailedIsolation(withUser);
		return await JailIsolation.create(withUser, survey ?? await surveyMachine(withUser));
	} catch (error) {
		await user?.restoreOwnership();
		throw error;
	}
}
async function hasOnlyAccounts({ policy, codex }) {
	if (policy.confinement !== "jail" || !canSwitchAccounts() || await canMakeUserNamespaces(codex)) return false;
	if (!policy.isForScripts) return true;
	throw await sandboxFailure("`mode: setup` needs the jail, and this machine has no user namespaces.", codex, policy);
}
// src/isolation/probe.ts
const TEST = `
if [ -w . ]; then echo writable; else echo read-only; fi
readlink /proc/self/ns/net
[ -e ${UNSEEN_BY_COMMANDS} ] && echo sees-sessions
[ -z "$1" ] || "$1" --help > /dev/null || echo no-code-mode`;
async function probeSandbox(isolation, signal) {
	if (!require_action.platform.hasReliableSandbox) return;
	const { sandbox, confinement, network } = isolation.policy;
	const test = [
		"/bin/sh",
		"-c",
		TEST,
		"probe",
		isolation.codex.codeModeHost ?? ""
	];
	const { exitCode, stdout, stderr } = await require_action.capture((output) => isolation.runProbe(test, {
		...output,
		signal
	}));
	const findings = stdout.split("\n");
	const failure = (problem) => sandboxFailure(problem, isolation.codex, isolation.policy);
	if (exitCode !== 0 && /permissions|profile/.test(stderr) && !stderr.includes("bwrap")) {
		const reason = stderr.split("\n\nStack backtrace")[0];
		throw new require_action.Failure("invalid-input", `\`permission-profile\` can't be used: ${reason}\nName \`:read-only\`, \`:workspace\` or a profile from config.toml.`);
	}
	const isDenied = /Can't (mkdir|create file).*Permission denied/.test(stderr);
	if (exitCode !== 0 && !isDenied) throw await failure(`Codex's sandbox can't run a command here: ${stderr}`);
	if (sandbox === "read-only" && findings.includes("writable")) throw new require_action.Failure("sandbox", "Commands can write to the working directory, although the sandbox is read-only. Let only its owner write there.");
	if (isDenied || sandbox && sandbox !== "read-only" && !findings.includes("writable")) throw new require_action.Failure("sandbox", "Codex can\u2019t write to the working directory, which belongs to another user. Give it to the job\u2019s user with `chown -R`, or for `codex-user`, let its group write there. If it only has to read, set `sandbox: read-only`.");
	if (findings.includes("no-code-mode")) throw new require_action.Failure("sandbox", `codex-code-mode-host, through which the model calls its tools, can't start: ${stderr}\nDelete Codex from the tool cache, so that it is installed again.`);
	if (findings.includes("sees-sessions") && sandbox !== "danger-full-access") throw new require_action.Failure("sandbox", "The sandbox of this Codex would show commands the earlier sessions. Leave `codex-version` out, and use a profile that restricts something.");
	if (confinement === "jail" && network !== "all" && !hasOwnNetwork(findings)) throw await failure("The jail has no network of its own here, so it could not keep commands offline.");
}
function hasOwnNetwork(findings) {
	const namespace = findings.find((line) => line.startsWith("net:"));
	return namespace !== void 0 && namespace !== (0, node_fs.readlinkSync)("/proc/self/ns/net");
}
// src/codex/recorded-turn.ts
const RECORD_BYTES = 9 * 2 ** 20;
const name = require_libraries.fallback(require_libraries.optional(require_libraries.string()), void 0);
const Context = require_libraries.object({ payload: require_libraries.object({
	model: name,
	effort: name
}) });
const Item = require_libraries.object({ payload: ResponseItem });
async function readRecordedTurn(home, threadId) {
	const file = require_action.listSessionFiles(home).find(({ id }) => id === threadId);
	if (!file) return {};
	const turn = {};
	const lines = new require_action.LineSplitter(RECORD_BYTES, ({ text, continued }) => {
		if (continued) return;
		const start = text.slice(0, 200);
		if (/"type":"(task_started|compacted)"/.test(start)) turn.answer = void 0;
		if (start.includes("\"type\":\"turn_context\"")) turn.choice = require_action.parseJsonAs(Context, text)?.payload;
		if (!start.includes("\"type\":\"response_item\"")) return;
		const item = require_action.parseJsonAs(Item, text)?.payload;
		turn.answer = item ? afterItem(turn.answer ?? {}, item) : {};
	});
	for await (const chunk of (0, node_fs.createReadStream)(file.path)) lines.push(chunk);
	lines.end();
	return turn;
}
// src/agent/observer.ts
var Observer = class {
	choice;
	#transcript;
	#answers = new Map();
	#running = new Set();
	constructor(transcript, { model, effort }) {
		this.#transcript = transcript;
		this.choice = {
			model,
			effort
		};
	}
	onCall(call) {
		if (call.subAgent) for (const { output } of call.toolOutputs.filter(({ call_id }) => this.#running.delete(call_id))) this.#transcript.group(`Sub-agent ${call.subAgent} got a result`, require_action.secrets.redact(textOf(output)));
		else if (isOwnTurn(call)) {
			if (call.model) this.choice = {
				model: call.model,
				effort: call.effort
			};
			const earlier = call.kind ? this.#answers.get(call.thread) : void 0;
			this.#answers.set(call.thread, call.toolOutputs.reduce(afterItem, earlier ?? {}));
		}
	}
	onItem(call, item) {
		if (call.subAgent) this.#logWork(call.subAgent, item);
		else if (isOwnTurn(call)) this.#answers.set(call.thread, afterItem(this.#answers.get(call.thread) ?? {}, item));
	}
	onBrokenReply(call) {
		if (!call.subAgent && isOwnTurn(call)) this.#answers.set(call.thread, {});
	}
	async answerOf({ threadId = "", answer }, codexHome) {
		const observed = codexHome ? await this.#readAnswer(codexHome, threadId) : this.#answers.get(threadId);
		this.#answers.delete(threadId);
		return observed ?? answer;
	}
	async #readAnswer(codexHome, threadId) {
		try {
			const { answer, choice } = await readRecordedTurn(codexHome, threadId);
			if (choice?.model) this.choice = choice;
			return answer;
		} catch (error) {
			require_action.debug(() => `The session file could not be read: ${require_action.messageOf(error)}`);
			return;
		}
	}
	#logWork(agent, item) {
		if (isModelMessage(item)) this.#transcript.note(`Sub-agent ${agent}: ${require_action.secrets.redact(textOf(item.content))}`);
		if (!isToolCall(item)) return;
		this.#running.add(item.call_id);
		const input = require_action.secrets.redact(item.input ?? item.arguments ?? "");
		this.#transcript.group(`Sub-agent ${agent} calls ${item.name ?? item.type}`, input);
	}
};
function isOwnTurn({ kind, isWarmUp }) {
	return !isWarmUp && (kind ?? "turn") === "turn";
}
// src/agent/agent.ts
var agent_exports = require_rolldown_runtime.__exportAll({ withAgent: () => withAgent });
async function withAgent({ job, step, report }, inputs, installed, work) {
	const suitable = installed.then((codex) => requireFeatures(inputs, codex));
	step.awaitBeforeExit(suitable);
	const { runner, run } = job;
	const { scratch, signal } = step;
	const isolated = await isolateStep({
		runner,
		workflow: run.workflow,
		installed: suitable,
		policy: inputs.isolation,
		scratch,
		signal
	});
	step.awaitBeforeExit(isolated.sudoDropped);
	const agent = new Agent(step, report, inputs, isolated, new (job.isLocal ? TerminalTranscript : Transcript)(runner.workspace));
	try {
		const result = await work(agent);
		await isolated.sudoDropped;
		return result;
	} finally {
		await agent.close();
	}
}
function requireFeatures({ isolation, thread }, codex) {
	const needs = [["permission-profile", isolation.permissions.profile && require_action.SINCE.permissionProfiles], ["fork", thread?.verb === "fork" && require_action.SINCE.fork]];
	for (const [input, version] of needs) {
		if (!version || require_action.isAtLeast(codex.version, version)) continue;
		throw new require_action.Failure("invalid-input", `\`${input}\` needs Codex ${version} or later. Raise \`codex-version\`.`);
	}
	return codex;
}
var Agent = class {
	isolation;
	transcript;
	#step;
	#report;
	#inputs;
	#sudoDropped;
	#observer;
	#eventsFile;
	#usageBefore;
	#main;
	#separate = [];
	#lastStart = Promise.resolve();
	#gateway;
	#probed;
	#stop = (error) => this.#step.stop(require_action.asFailure(error));
	constructor(step, report, inputs, isolated, transcript) {
		this.isolation = isolated.isolation;
		this.#sudoDropped = isolated.sudoDropped;
		this.transcript = transcript;
		this.#step = step;
		this.#report = report;
		report.progress = () => transcript.progress;
		this.#inputs = inputs;
		this.#observer = new Observer(transcript, inputs);
		this.#usageBefore = inputs.thread?.usage ?? require_action.NO_USAGE;
		this.#main = {
			thread: inputs.thread,
			usage: this.#usageBefore
		};
		this.#eventsFile = (0, node_path.join)(step.outputFolder, "events.jsonl");
		(0, node_fs.writeFileSync)(this.#eventsFile, "");
	}
	get usage() {
		const own = require_action.addUsage(this.#main.usage, this.#usageBefore, -1);
		return this.#gateway?.usage() ?? this.#separate.reduce((total, { usage }) => require_action.addUsage(total, usage), own);
	}
	get choice() {
		return this.#observer.choice;
	}
	async ask(prompt, options = {}) {
		const conversation = options.isSeparate ? {
			thread: void 0,
			usage: require_action.NO_USAGE
		} : this.#main;
		if (options.isSeparate) this.#separate.push(conversation);
		const previousStart = this.#lastStart;
		const { promise, resolve: onStarted } = Promise.withResolvers();
		this.#lastStart = promise;
		await previousStart;
		return this.#runTurn(conversation, prompt, options, onStarted).finally(onStarted);
	}
	async #runTurn(conversation, prompt, options, onThreadStarted) {
		const { isolation, transcript } = this;
		const { signal } = this.#step;
		this.#gateway ??= await this.#startGateway();
		if (!this.#gateway) await this.#probe();
		const args = this.#arguments(conversation.thread, options);
		require_action.debug(() => `Codex's arguments: ${JSON.stringify(args)}`);
		const gateway = this.#gateway && {
			url: this.#gateway.url,
			env: gatewayEnvironment(process.env, this.#gateway.token)
		};
		const turn = { diagnostics: [] };
		try {
			const running = transcript.withHeartbeat("the model", () => runTurn((io) => isolation.runCodex(args, io, gateway), turn, {
				prompt,
				eventsFile: this.#eventsFile,
				transcript,
				login: isolation.login,
				signal,
				onThreadStarted
			}));
			await Promise.all([running, this.#probe().catch(this.#stop)]);
			signal.throwIfAborted();
			const answer = await this.#observer.answerOf(turn, this.#gateway ? void 0 : isolation.sessionsHome);
			return finalMessageOf({
				...turn,
				answer
			}, options.schema);
		} finally {
			conversation.usage = turn.threadUsage ?? conversation.usage;
			if (turn.threadId) conversation.thread = {
				verb: "resume",
				id: turn.threadId
			};
			if (turn.threadId && !options.isSeparate) this.#report.set({ "thread-id": turn.threadId });
		}
	}
	async close() {
		const report = this.#report;
		this.#gateway?.close();
		await this.isolation.release();
		const { usage } = this;
		report.set({
			model: this.choice.model,
			"events-file": this.#eventsFile,
			"input-tokens": usage.input,
			"cached-input-tokens": usage.cachedInput,
			"output-tokens": usage.output,
			"reasoning-output-tokens": usage.reasoningOutput
		});
		report.details.push(...this.isolation.notices.map((notice) => require_action.alert("NOTE", notice)));
		report.model = describeModel(this.choice);
		const commands = this.transcript.summary();
		if (commands) report.details.push(commands);
		report.facts.push(require_action.describeUsage(usage));
		require_action.info(`Used ${require_action.describeUsage(usage)}.`);
	}
	#arguments(thread, { schema, untrustedFolders = [] }) {
		const { model, effort, flags, home } = this.#inputs;
		const { policy, sandboxFlags, instructions } = this.isolation;
		const schemaFile = schema && (0, node_path.join)(this.#step.scratch, "schema.json");
		if (schemaFile) (0, node_fs.writeFileSync)(schemaFile, schema.json, { mode: 420 });
		return require_action.execArguments({
			version: this.isolation.codex.version,
			sandboxFlags,
			instructions: instructions && require_action.blocks(home.developerInstructions, instructions),
			workingDirectory: policy.files.workingDirectory,
			model,
			effort,
			extraArgs: flags.flatMap(({ words }) => words),
			schemaFile,
			untrustedFolders,
			thread,
			gatewayUrl: this.#gateway?.url,
			provider: this.#gateway?.provider
		});
	}
	#probe() {
		this.#probed ??= probeSandbox(this.isolation, this.#step.signal).then(() => this.#sudoDropped);
		this.#step.awaitBeforeExit(this.#probed);
		return this.#probed;
	}
	async #startGateway() {
		const { access } = this.#inputs;
		if (access.via !== "gateway") return void 0;
		const gateway = await startGateway(access, {
			deadline: this.#step.deadline,
			ready: () => this.#probe(),
			onFailure: this.#stop,
			observer: this.#observer
		});
		require_action.secrets.add(gateway.token);
		return gateway;
	}
};
Object.defineProperty(exports, "ApiError", {
	enumerable: true,
	get: function() {
		return ApiError;
	}
});
Object.defineProperty(exports, "EVENT_BYTES", {
	enumerable: true,
	get: function() {
		return EVENT_BYTES;
	}
});
Object.defineProperty(exports, "REQUEST_BYTES", {
	enumerable: true,
	get: function() {
		return REQUEST_BYTES;
	}
});
Object.defineProperty(exports, "agent_exports", {
	enumerable: true,
	get: function() {
		return agent_exports;
	}
});
Object.defineProperty(exports, "describeCall", {
	enumerable: true,
	get: function() {
		return describeCall;
	}
});
Object.defineProperty(exports, "describeFault", {
	enumerable: true,
	get: function() {
		return describeFault;
	}
});
Object.defineProperty(exports, "describeModel", {
	enumerable: true,
	get: function() {
		return describeModel;
	}
});
Object.defineProperty(exports, "eventTooLarge", {
	enumerable: true,
	get: function() {
		return eventTooLarge;
	}
});
Object.defineProperty(exports, "excerpt", {
	enumerable: true,
	get: function() {
		return excerpt;
	}
});
Object.defineProperty(exports, "forwarded", {
	enumerable: true,
	get: function() {
		return forwarded;
	}
});
Object.defineProperty(exports, "gatewayEnvironment", {
	enumerable: true,
	get: function() {
		return gatewayEnvironment;
	}
});
Object.defineProperty(exports, "isInterrupt", {
	enumerable: true,
	get: function() {
		return isInterrupt;
	}
});
Object.defineProperty(exports, "isolate", {
	enumerable: true,
	get: function() {
		return isolate;
	}
});
Object.defineProperty(exports, "isolateStep", {
	enumerable: true,
	get: function() {
		return isolateStep;
	}
});
Object.defineProperty(exports, "probeSandbox", {
	enumerable: true,
	get: function() {
		return probeSandbox;
	}
});
Object.defineProperty(exports, "requestIdOf", {
	enumerable: true,
	get: function() {
		return requestIdOf;
	}
});
Object.defineProperty(exports, "requestTooLarge", {
	enumerable: true,
	get: function() {
		return requestTooLarge;
	}
});
Object.defineProperty(exports, "showResult", {
	enumerable: true,
	get: function() {
		return showResult;
	}
});
Object.defineProperty(exports, "startGateway", {
	enumerable: true,
	get: function() {
		return startGateway;
	}
});
Object.defineProperty(exports, "threadOf", {
	enumerable: true,
	get: function() {
		return threadOf;
	}
});
Object.defineProperty(exports, "withAgent", {
	enumerable: true,
	get: function() {
		return withAgent;
	}
});

//# sourceMappingURL=agent.js.map