import { readIfFile } from '../files/listing.ts'
import type { Output } from '../process/command.ts'

const GIT_LOGIN_FAILED =
  /could not read (Username|Password)|Authentication failed for|Permission denied \(publickey|remote: Repository not found/
const CONNECTION_REFUSED = /.{0,100}(ECONNREFUSED|[Cc]onnection refused|Failed to connect).{0,100}/g

interface Listeners {
  onGitLoginFailed: () => void
  onServiceRefused: (port: number) => void
}

/** Watches what commands print for failures that the jail causes, and that it has no other way to notice. */
export function watchOutput({ onStdout, onStderr }: Output, { onGitLoginFailed, onServiceRefused }: Listeners): Output {
  function inspect(chunk: Buffer): void {
    const text = chunk.toString('latin1')
    if (GIT_LOGIN_FAILED.test(text)) onGitLoginFailed()
    if (!/refused|REFUSED| connect /.test(text)) return
    const ports = (text.match(CONNECTION_REFUSED) ?? []).flatMap(
      (line) => line.match(/(?<=port |[\w\]]:)\d{4,5}\b/g) ?? [],
    )
    const listening = ports.length > 0 ? listeningPorts() : []
    for (const port of ports.map(Number)) if (listening.includes(port)) onServiceRefused(port)
  }
  const watched = (pass: (chunk: Buffer) => void) => (chunk: Buffer) => {
    pass(chunk)
    inspect(chunk)
  }
  return { onStdout: watched(onStdout), onStderr: watched(onStderr) }
}

/** The TCP ports on which something of the runner's listens. */
function listeningPorts(): number[] {
  const table = readIfFile('/proc/net/tcp') + readIfFile('/proc/net/tcp6')
  return [...table.matchAll(/:([0-9A-F]{4}) \S+ 0A /g)].map(([, port = '']) => Number.parseInt(port, 16))
}
