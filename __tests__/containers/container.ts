import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { onCleanUp, temporaryFolder } from '../support/cleanup.ts'
import { CACHE, DIST, TOOL_CACHE } from '../support/codex.ts'
import { holdMountNamespace } from '../support/machine.ts'

/** Debian 13 with git and sudo-rs, and Docker's seccomp profile. `.ci/run` fetches both. */
const IMAGE = join(CACHE, 'containers/image')
const DOCKER_PROFILE = `--security-opt=seccomp=${join(CACHE, 'containers/docker-seccomp.json')}`
/** The runner's own account, which owns the job's folders. */
export const RUNNER_UID = 1001

const POD = [`--user=${RUNNER_UID}:${RUNNER_UID}`, '--env=KUBERNETES_SERVICE_HOST=192.0.2.1']
const HARDENED = ['--cap-drop=all', '--security-opt=no-new-privileges']
const NO_SECCOMP = '--security-opt=seccomp=unconfined'
/** Podman's name for Docker's `systempaths=unconfined`. */
const UNMASKED = '--security-opt=unmask=ALL'

export const KINDS = {
  'a default container': [DOCKER_PROFILE],
  'a container with the documented options': [NO_SECCOMP, '--security-opt=apparmor=unconfined', UNMASKED],
  'a container with seccomp off': [NO_SECCOMP],
  'a pod': [...POD, ...HARDENED, NO_SECCOMP],
  'a pod with the default seccomp profile': [...POD, ...HARDENED, DOCKER_PROFILE],
  'a pod that may use sudo': [...POD, NO_SECCOMP],
  'a pod that may use sudo, with /proc unmasked': [...POD, NO_SECCOMP, UNMASKED],
}

/** A job's container, which waits as the runner's does while steps are started in it. */
export class Container {
  static async start(job, kind) {
    if (!existsSync(IMAGE)) throw new Error(`${IMAGE} is missing. Run: .ci/run --install`)
    const container = new Container()
    container.job = job
    container.state = temporaryFolder()
    // Podman keeps locks in /run and /dev/shm, and is given no cgroups to manage.
    container.holder = await holdMountNamespace(
      'for folder in /run /dev/shm /sys/fs/cgroup; do mount -t tmpfs none $folder; done',
    )

    const action = join(job.home, 'work/_actions/owner/action/v1/dist')
    const toolCache = join(container.state, 'tool-cache')
    cpSync(DIST, action, { recursive: true })
    mkdirSync(join(toolCache, 'go/bin'), { recursive: true })
    // As on GitHub's machines.
    execFileSync('chmod', ['-R', '777', toolCache])
    job.entry = [`/__e/node24/bin/${basename(process.execPath)}`, join(action, 'index.js')]
    Object.assign(job.env, {
      RUNNER_TOOL_CACHE: '/__t',
      PATH: '/__t/go/bin:/__e/node24/bin:/usr/local/bin:/usr/sbin:/usr/bin',
      // conda-forge's Node looks for this under its real path.
      OPENSSL_CONF: '/dev/null',
    })
    const volumes = [
      `${job.home}:${job.home}`,
      `${toolCache}:/__t`,
      `${join(TOOL_CACHE, 'codex')}:/__t/codex:ro`,
      `${dirname(dirname(process.execPath))}:/__e/node24:ro`,
    ]
    container.#podman([
      ...[
        'run',
        '--detach',
        '--name=job',
        '--cgroups=disabled',
        '--network=host',
        '--log-driver=none',
        '--passwd=false',
      ],
      ...['--ulimit=nofile=4096:4096', '--ulimit=nproc=4096:4096', ...KINDS[kind]],
      ...volumes.map((volume) => `--volume=${volume}`),
      ...['--rootfs', `${IMAGE}:O`, 'tail', '-f', '/dev/null'],
    ])
    onCleanUp(() => container.#podman(['rm', '--force', '--time=0', 'job']))
    container.isPod = KINDS[kind].includes(POD[0])
    return container
  }

  #command(args) {
    const folders = ['root', 'runroot', 'tmpdir'].map((name) => `--${name}=${join(this.state, name)}`)
    const settings = ['--storage-driver=vfs', '--events-backend=none', '--cgroup-manager=cgroupfs', '--runtime=crun']
    return ['/usr/bin/nsenter', `--target=${this.holder.pid}`, '--mount', 'podman', ...folders, ...settings, ...args]
  }

  #podman(args) {
    const [command, ...rest] = this.#command(args)
    return execFileSync(command, rest, { encoding: 'utf8' }).trim()
  }

  /** Runs a script in the workspace, by default as root. */
  run(script, { user = 0 } = {}) {
    return this.#podman(['exec', `--user=${user}`, `--workdir=${this.job.workspace}`, 'job', 'sh', '-ec', script])
  }

  /** Runs a script on the container's files with the host's rights, which mounting takes. */
  runAsHost(script) {
    const pid = this.#podman(['inspect', '--format={{.State.Pid}}', 'job'])
    execFileSync('nsenter', [`--target=${pid}`, '--mount', '--pid', 'sh', '-ec', script])
  }

  /** The command lines of what is running there, but for the container's own first process. */
  get survivors() {
    const all = this.run('for file in /proc/[0-9]*/cmdline; do tr "\\0" " " < $file; echo; done 2> /dev/null; :')
    return all.split('\n').filter((line) => line && !/^(tail -f|sh -ec for file)/.test(line))
  }

  step(inputs, { env } = {}) {
    const { job } = this
    const wrap = (argv) => {
      // The runner makes the folders. In a container job, root then fills the workspace and saves its logins.
      const checkedOut = this.isPod
        ? []
        : ['(', '-path', `${job.workspace}/*`, '-o', '-perm', '600', ')', '-prune', '-o']
      const toRunner = ['-user', '0', '-exec', 'chown', '-h', `${RUNNER_UID}:${RUNNER_UID}`, '{}', '+']
      execFileSync('find', [job.home, ...checkedOut, ...toRunner])
      return this.#command(['exec', '--env=*', `--workdir=${job.workspace}`, 'job', ...argv])
    }
    return job.step({ 'safety-strategy': undefined, ...inputs }, { wrap, env })
  }
}
