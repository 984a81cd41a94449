import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as log from '../actions/log.ts'
import { Failure } from '../failure.ts'
import { type CapturedOutput, outputOf } from '../process/command.ts'
import { findProgram } from '../process/programs.ts'

export const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin'
const APPARMOR_LIMIT = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
/** If a reboot ends the process that gives sudo back, the rule lapses by itself. */
const RULE_LIFETIME_MS = 24 * 60 * 60_000

// Runs as root. Leaving the sudo group does nothing for a running job, but a last rule beats every grant.
// A watcher takes the rule back once this job has ended, and every other that has put its pid in $jobs.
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
`

/** Debian installs sudo-rs under that name. */
export function findSudo(): string | undefined {
  return findProgram('sudo') ?? findProgram('sudo-rs')
}

/** Runs a command through sudo, with no prompt and none of the step's variables. */
export async function sudo(...args: string[]): Promise<CapturedOutput> {
  const program = findSudo()
  if (!program) return { exitCode: 127, stdout: '', stderr: 'sudo is not installed' }
  return outputOf({ argv: [program, '-n', ...args], env: { PATH: SYSTEM_PATH }, cwd: '/' })
}

/** Ubuntu 24.04 blocks the user namespaces that the jail and Codex's sandbox need. This is for throwaway machines only. */
export async function allowUserNamespaces(): Promise<void> {
  if (!existsSync(APPARMOR_LIMIT) || readFileSync(APPARMOR_LIMIT, 'utf8').trim() === '0') return
  await sudo('/bin/sh', '-c', `echo 0 > ${APPARMOR_LIMIT}`)
}

/** Takes sudo from this user until the job ends. */
export async function dropSudo(jobPid: number): Promise<void> {
  const uid = process.getuid?.()
  if (!uid) return

  const jobs = `/var/run/codex-exec-jobs-${uid}`
  const isDropped = joinJobs(jobs, jobPid)

  const expiry = new Date(Date.now() + RULE_LIFETIME_MS).toISOString().replace(/[-:T]|\.\d+/g, '')
  const drop = await sudo('/bin/sh', '-c', DROP, 'codex-exec-drop-sudo', String(uid), String(jobPid), expiry, jobs)
  if (!drop.stdout.startsWith('root'))
    return log.info(isDropped ? 'sudo is dropped already.' : 'This user has no sudo to drop.')

  if (drop.exitCode !== 0 || (await sudo('true')).exitCode === 0) {
    const reason = drop.stderr.trim() || 'another rule grants it again'
    throw new Failure(
      'sandbox',
      `sudo could not be dropped (${reason}), so the model was not called. Correct the runner's sudoers, or use \`safety-strategy: isolate\`.`,
    )
  }
  log.info('Dropped sudo for the rest of the job.')
  if (process.env.ACTIONS_RUNNER_HOOK_JOB_COMPLETED)
    log.info('The runner’s job-completed hook is part of the job. If it needs sudo, see docs/runners.md.')
}

/** If a job beside this one has dropped sudo, it must not come back when that one ends. Returns whether one has. */
function joinJobs(folder: string, jobPid: number): boolean {
  try {
    writeFileSync(join(folder, String(jobPid)), '')
    return true
  } catch {
    return false
  }
}
