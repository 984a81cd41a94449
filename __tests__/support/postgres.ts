import { globSync } from 'node:fs'
import { onCleanUp, temporaryFolder } from './cleanup.ts'

/** Starts a PostgreSQL that trusts all on loopback. `asRoot` runs a shell command, and the server runs as `user`. */
export function startPostgres(asRoot, user, port) {
  const [programs] = globSync('/usr/lib/postgresql/*/bin')
  const folder = temporaryFolder()
  const asUser = (command) =>
    asRoot(`cd /; setpriv --reuid ${user} --regid ${user} --clear-groups ${programs}/${command}`)
  asRoot(`chown ${user} ${folder}`)
  asUser(`initdb --no-sync --no-locale --auth=trust --username=postgres ${folder}`)
  asUser(`pg_ctl start -D ${folder} -l ${folder}/log -o '-p ${port} -k ${folder}'`)
  onCleanUp(() => asUser(`pg_ctl stop -D ${folder} -m immediate`))
}
