import type { ChildProcess } from 'node:child_process'
import { existsSync } from 'node:fs'
import type { Server } from 'node:net'

/**
 * Runs inside the jail's network. It opens the listeners there, hands them to the action, and exits, so the action
 * accepts the connections itself and no relay stays running. Only then does it pass on the command's input.
 * A jail that is still being built outlives a killed action, so only the channel may keep this running.
 */
const HELPER = `
process.once('message', async ({ addresses, input }) => {
  for (const [index, address] of addresses.entries()) {
    const server = require('node:net').createServer().listen(address).unref()
    await new Promise((resolve) => server.on('listening', () => process.send(index, server, resolve)))
    await new Promise((resolve) => process.once('message', resolve))
    server.close()
  }
  process.stdout.on('error', () => {}).write(input, () => process.disconnect())
})`

/** The channel is standard input, because sudo closes every other descriptor. The job's NODE_OPTIONS must not apply. */
const START_HELPER = `node=$1 helper=$2; shift 2
/usr/bin/env -i NODE_CHANNEL_FD=0 \${LD_LIBRARY_PATH:+"LD_LIBRARY_PATH=$LD_LIBRARY_PATH"} OPENSSL_CONF=/dev/null "$node" -e "$helper" |
{ unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE; WAIT exec "$@"; }`

export interface Listener {
  address: { host: string; port: number }
  adopt: (server: Server) => void
}

interface Options {
  input: string
  /** The command reads all its input before it makes a connection, so it can start while the helper does. */
  readsInputFirst: boolean
}

/** Wraps a command so that the listeners are open when it needs them. Give its process to `connect`. */
export function withListeners(argv: string[], listeners: Listener[], { input, readsInputFirst }: Options) {
  // Dash would drop variables with a dot or a hyphen in their name. `-p` keeps bash from running BASH_ENV.
  const shell = existsSync('/bin/bash') ? ['/bin/bash', '--norc', '-p'] : ['/bin/sh']
  const script = START_HELPER.replace('WAIT', readsInputFirst ? '' : 'read -r _ &&')
  return {
    argv: [...shell, '-c', script, 'jail', process.execPath, HELPER, ...argv],
    connect(child: ChildProcess): void {
      // A jail that fails to start reports its own error.
      const send = (message: object) => child.send(message, () => {})
      child.on('message', (index, server) => {
        listeners[Number(index)]?.adopt(server as Server)
        send({})
      })
      send({ addresses: listeners.map(({ address }) => address), input: readsInputFirst ? input : `\n${input}` })
    },
  }
}
