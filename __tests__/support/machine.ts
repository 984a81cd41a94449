import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { basename, dirname, join } from 'node:path'
import { onCleanUp } from './cleanup.ts'
import { DIST, ROOT, TOOL_CACHE } from './codex.ts'
import { Job } from './job.ts'

export const LATER_STEP = 'sudo -n true 2> /dev/null && echo "later: sudo" || echo "later: no sudo"'
export const FULL_ACCESS = { prompt: 'Get root.', sandbox: 'danger-full-access' }

// The checkout and Node may be in folders that only root can enter, so they are shown again under /srv.
const SET_UP = `
  mount -t tmpfs -o mode=755 none /run
  mkdir /run/etc /run/work /run/srv /run/srv/action /run/srv/node
  mount -t overlay -o lowerdir=/etc,upperdir=/run/etc,workdir=/run/work none /etc
  mount --bind "$1" /run/srv/action
  mount --bind "$2" /run/srv/node
  mount --rbind /run/srv /srv
  rm -f /etc/sudoers.d/*
  echo "127.0.0.1 $(hostname)" >> /etc/hosts
  for account in ci:4101 guest:4102; do
    echo "\${account%:*}:x:\${account#*:}:\${account#*:}::/run/\${account%:*}:/bin/bash" >> /etc/passwd
    echo "\${account%:*}:x:\${account#*:}:" >> /etc/group
    echo "\${account%:*}:*:20000::::::" >> /etc/shadow
  done
  echo 'builders:x:4200:ci' >> /etc/group
  printf '%s\\n' 'Defaults env_reset, secure_path="/usr/sbin:/usr/bin:/sbin:/bin", !syslog' 'root ALL=(ALL:ALL) ALL' '@includedir /etc/sudoers.d' > /etc/sudoers`

/** Runs `script` in a new mount namespace, and returns the process that keeps it until the test ends. */
export async function holdMountNamespace(script, ...args) {
  const argv = ['--mount', '--propagation', 'private', 'sh', '-ec', `${script}; echo ready; exec cat`, 'sh', ...args]
  const holder = spawn('unshare', argv, { stdio: ['pipe', 'pipe', 'inherit'] })
  onCleanUp(() => holder.kill())
  await Promise.race([
    once(holder.stdout, 'data'),
    once(holder, 'exit').then(() => Promise.reject(new Error('No mount namespace'))),
  ])
  return holder
}

/** A private mount namespace with its own /etc and /run, and the users `ci` and `guest`. The real machine stays as it is. */
export class Machine {
  static async start(job, { sudoers = '%builders ALL=(ALL:ALL) NOPASSWD: ALL' } = {}) {
    const machine = new Machine()
    const nodePrefix = dirname(dirname(process.execPath))
    machine.holder = await holdMountNamespace(SET_UP, ROOT, nodePrefix)

    if (sudoers) machine.run(`echo '${sudoers}' > /etc/sudoers.d/builders; chmod 440 /etc/sudoers.d/builders`)
    machine.job = job
    return machine
  }

  #enter(user, argv) {
    const identity = user === 'root' ? [] : ['setpriv', '--reuid', user, '--regid', user, '--init-groups']
    return ['nsenter', `--target=${this.holder.pid}`, '--mount', ...identity, ...argv]
  }

  run(script) {
    const [command, ...args] = this.#enter('root', ['sh', '-ec', script])
    return execFileSync(command, args, { encoding: 'utf8' }).trim()
  }

  hasSudo() {
    const [command, ...args] = this.#enter('ci', ['sudo', '-n', 'true'])
    return spawnSync(command, args).status === 0
  }

  /** A command line that runs `argv` as `user`. Its parent is a shell that stands for the job, runs `afterwards` and ends. */
  inJob(argv, { user = 'ci', afterwards = ':', job = this.job } = {}) {
    const script = `"$@"; code=$?; ${afterwards}; exit $code`
    return this.#enter(user, ['env', '-C', job.workspace, 'bash', '-c', script, 'job', ...argv])
  }

  step(inputs, { user = 'ci', afterwards = ':', env, job = this.job } = {}) {
    job.entry = [`/srv/node/bin/${basename(process.execPath)}`, join(DIST.replace(ROOT, '/srv/action'), 'index.js')]
    Object.assign(job.env, {
      RUNNER_TOOL_CACHE: TOOL_CACHE.replace(ROOT, '/srv/action'),
      PATH: '/srv/node/bin:/usr/bin:/bin',
      // conda-forge's Node looks for this under its real path.
      OPENSSL_CONF: '/dev/null',
    })
    const wrap = (argv) => {
      if (user === 'ci') execFileSync('chown', ['-R', '--from=0', '4101:4101', job.home])
      return this.inJob(argv, { user, afterwards, job })
    }
    return job.step({ 'safety-strategy': undefined, ...inputs }, { wrap, env })
  }
}

export async function startMachine(options) {
  const job = await Job.start()
  return { job, machine: await Machine.start(job, options) }
}
