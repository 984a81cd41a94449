import { GitHub, Report, Step, abortable, asFailure, canAgentSeeThisProcess, error, group, info, launchCodex, messageOf, readInputs, readJob, readTrigger, registerSecrets, restartWithCleanEnvironment, restoreEnvironment, secrets, serveGateway, stackTraceOf, useProxyFromEnvironment, warning } from "./action.js";
// src/main.ts
async function runStep({ isLocal }) {
	process.exitCode = 1;
	process.noDeprecation = true;
	if (!restoreEnvironment() && canAgentSeeThisProcess(process.env, isLocal)) restartWithCleanEnvironment();
	registerSecrets(process.env, secrets);
	const job = readJob(process.env, { isLocal });
	const step = new Step(job.runner.temp);
	const report = new Report();
	process.on("uncaughtException", (error) => step.stop(asFailure(error)));
	let outcome = await runMode(job, step, report).catch((error) => step.failureFor(error));
	try {
		report.publish(outcome);
	} catch (error$1) {
		outcome = asFailure(error$1);
		group("Stack trace", stackTraceOf(error$1));
		error(report.title, `The outputs or the summary could not be written: ${messageOf(error$1)}. Check that the disk has room.`);
	}
	await step.end().catch((error) => warning(`The step's temporary files were not all removed: ${messageOf(error)}`));
	process.exitCode = typeof outcome === "string" ? 0 : 1;
	setTimeout(() => process.stdout.write("", () => process.exit()), 500).unref();
}
async function runMode(job, step, report) {
	useProxyFromEnvironment();
	const { mode, inputs, trigger, githubToken, timeoutMinutes } = await readInputs(process.env, job, readTrigger(process.env, job));
	step.startTimeout(timeoutMinutes);
	const [first, ...others] = trigger.upstreamRun?.pullNumbers.map((number) => `#${number}`) ?? [];
	if (others.length > 0) info(`The run belongs to ${first} and to ${others.join(", ")}. This step takes ${first}, unless \`number\` names another.`);
	const github = new GitHub(job.repository, githubToken, step.signal);
	return abortable(step.graceSignal, mode.run({
		job,
		trigger,
		step,
		github,
		report
	}, inputs));
}
export { launchCodex, runStep, serveGateway };

//# sourceMappingURL=main.js.map