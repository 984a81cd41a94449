// The machine's other processes, for where the agent can't be given a /proc of its own.
import { readdirSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { Failure } from '../failure.ts'
import { readIfFile } from '../files/listing.ts'
import { findCredentials } from '../secrets/find.ts'
import { secrets } from '../secrets/redactor.ts'
import { isUnmistakable } from '../secrets/shapes.ts'

interface Process {
  uid: number | undefined
  argv: string[]
}

/** Those that are running. One that has ended has no command line. */
export function listProcesses(): Process[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({
      uid: statSync(`/proc/${pid}`, { throwIfNoEntry: false })?.uid,
      argv: readIfFile(`/proc/${pid}/cmdline`).split('\0').filter(Boolean),
    }))
    .filter(({ argv }) => argv.length > 0)
}

export function requireNoCredentialInCommandLines(): void {
  const exposed = listProcesses().find(({ argv }) => holdsCredential(argv))
  if (!exposed) return
  throw new Failure(
    'sandbox',
    `Here the agent could read every process's command line, and that of ${basename(exposed.argv[0]?.split(' ')[0] ?? '')} has a credential in it, so Codex was not started. Give that program its credential in a variable or a file, or let the container make the whole jail: see docs/runners.md.`,
  )
}

function holdsCredential(argv: string[]): boolean {
  // A shell's script is one argument.
  const words = argv.flatMap((argument) => argument.split(/\s+/))
  // A runner that is made for one job gets its own credentials this way.
  if (words.includes('--jitconfig')) return true
  const settings = words.join('\n').replace(/^--?([\w-]+)[=\n]/gm, '$1=')
  return secrets.foundIn(settings) || findCredentials(settings).some(({ value }) => isUnmistakable(value))
}
