"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_action = require("./action.js");
// src/main.ts
async function runStep({ isLocal }) {
	process.exitCode = 1;
	process.noDeprecation = true;
	if (!require_action.restoreEnvironment() && require_action.canAgentSeeThisProcess(process.env, isLocal)) require_action.restartWithCleanEnvironment();
	require_action.registerSecrets(process.env, require_action.secrets);
	const job = require_action.readJob(process.env, { isLocal });
	const step = new require_action.Step(job.runner.temp);
	const report = new require_action.Report();
	process.on("uncaughtException", (error) => step.stop(require_action.asFailure(error)));
	let outcome = await runMode(job, step, report).catch((error) => step.failureFor(error));
	try {
		report.publish(outcome);
	} catch (error$1) {
		outcome = require_action.asFailure(error$1);
		require_action.group("Stack trace", require_action.stackTraceOf(error$1));
		require_action.error(report.title, `The outputs could not be written: ${require_action.messageOf(error$1)}. Check that the disk has room.`);
	}
	await step.end().catch((error) => require_action.warning(`The step's temporary files were not all removed: ${require_action.messageOf(error)}`));
	process.exitCode = typeof outcome === "string" ? 0 : 1;
	setTimeout(() => process.stdout.write("", () => process.exit()), 500).unref();
}
async function runMode(job, step, report) {
	require_action.requireSupportedNode(job.isLocal);
	require_action.normaliseProxyVariables();
	const { mode, inputs, trigger, githubToken, timeoutMinutes } = await require_action.readInputs(process.env, job, require_action.readTrigger(process.env, job));
	step.startTimeout(timeoutMinutes);
	const [first, ...others] = trigger.upstreamRun?.pullNumbers.map((number) => `#${number}`) ?? [];
	if (others.length > 0) require_action.info(`The run belongs to ${first} and to ${others.join(", ")}. This step takes ${first}, unless \`number\` names another.`);
	const github = new require_action.GitHub(job.repository, githubToken, step.signal);
	return require_action.abortable(step.graceSignal, mode.run({
		job,
		trigger,
		step,
		github,
		report
	}, inputs));
}
exports.runStep = runStep;

//# sourceMappingURL=main.js.map