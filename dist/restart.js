import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// src/process/restart.ts
const ENVIRONMENT_FILE = "CODEX_EXEC_HANDOVER";
const READ_AT_START = /^(NODE_(EXTRA_CA_CERTS|USE_SYSTEM_CA|OPTIONS)|SSL_CERT_\w+|OPENSSL_CONF|LD_LIBRARY_PATH|RUNNER_TRACKING_ID)$/;
function startupEnvironment() {
	return Object.fromEntries(Object.entries(process.env).filter(([name]) => READ_AT_START.test(name)));
}
function restartWithCleanEnvironment() {
	const saved = process.env[ENVIRONMENT_FILE];
	if (saved) {
		Object.assign(process.env, JSON.parse(readFileSync(saved, "utf8")));
		rmSync(saved);
		delete process.env[ENVIRONMENT_FILE];
		return;
	}
	if (process.platform === "win32") return;
	const file = join(process.env.RUNNER_TEMP || tmpdir(), `codex-exec-handover-${process.pid}-${process.hrtime.bigint()}`);
	writeFileSync(file, JSON.stringify(process.env), {
		mode: 384,
		flag: "wx"
	});
	const argv = [
		process.execPath,
		"--disable-sigusr1",
		"--no-deprecation",
		...process.argv.slice(1)
	];
	process.execve?.(process.execPath, argv, {
		...startupEnvironment(),
		[ENVIRONMENT_FILE]: file
	});
}
export { restartWithCleanEnvironment, startupEnvironment };

//# sourceMappingURL=restart.js.map