import { Machine } from './machine.ts'

/** Moves one of a job's folders to a small file system of its own, which only `machine` sees. */
export async function withSmallDisk(job, folder, megabytes = 40) {
  const machine = await Machine.start(job)
  // A step's files are written outside the namespace, so they are copied in as it starts and out as it ends.
  machine.run(
    `mkdir /run/real /run/disk; mount --bind ${folder} /run/real; mount -t tmpfs -o size=${megabytes}m none /run/disk`,
  )
  const fill = (leaving = 0) =>
    `head -c ${leaving} /dev/zero > /run/disk/room; cat /dev/zero > /run/disk/filler 2>/dev/null; rm /run/disk/room`
  const enter = ['nsenter', `--target=${machine.holder.pid}`, '--mount']

  /** With `leaving`, the disk has only that many bytes free from the start. */
  function step(inputs, { leaving, env } = {}) {
    const script = `
      cp -a /run/real /run/disk/files; mount --bind /run/disk/files ${folder}; cd ${job.workspace}
      ${leaving === undefined ? '' : fill(leaving)}
      "$@"; code=$?
      find /run/real -mindepth 1 -delete; cp -a /run/disk/files/. /run/real; exit $code`
    return job.step(inputs, { env, wrap: (argv) => [...enter, 'bash', '-c', script, 'job', ...argv] })
  }
  return { step, fill: (leaving) => machine.run(`set +e; ${fill(leaving)}`) }
}
