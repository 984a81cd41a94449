import * as log from '../actions/log.ts'
import { isInside, repositoryPath } from '../files/paths.ts'
import { details, inlineCode, table } from '../markdown/build.ts'
import { formatDuration, formatNumber, oneLine, pluralise, truncate } from '../text/format.ts'
import type { CodexEvent, Item } from './events.ts'

const HEARTBEAT_MS = 30_000
const SUMMARY_ROWS = 100
/** Past the first size, commands are logged without their output. Past the second, nothing more is. */
const DETAILED_LOG_LENGTH = 2_000_000
const LOG_LENGTH = 3_000_000

/** The start and end of a long output. */
export function excerpt(text: string, head = 20, tail = 60): string {
  const lines = text.trimEnd().split('\n')
  const omitted = lines.length - head - tail
  const kept =
    omitted > 1 ? [...lines.slice(0, head), `… ${pluralise(omitted, 'line')} left out …`, ...lines.slice(-tail)] : lines
  return kept.map((line) => truncate(line, 1_000)).join('\n')
}

/** `/bin/bash -c 'npm test'` as `npm test`. */
function stripShellWrapper(command: string): string {
  return /^\S*sh -l?c (?:'([^']*)'|"([^"\\]*)"|([^\s'"]+))$/.exec(command)?.slice(1).find(Boolean) ?? command
}

/** Turns Codex's events into the live log, and remembers the commands for the summary. */
export class Transcript {
  readonly #workspace: string
  readonly #rows: string[][] = []
  #commands = 0
  #logged = 0
  #waitingFor = 'the model'
  #heartbeat: NodeJS.Timeout | undefined
  #working = 0

  constructor(workspace: string) {
    this.#workspace = workspace
  }

  /** Logs a line whenever `work` has been silent for a while. Work that overlaps shares one heartbeat. */
  async withHeartbeat<T>(activity: string, work: () => Promise<T>): Promise<T> {
    const start = Date.now()
    this.#waitingFor = activity
    const beat = () => log.info(`… waiting for ${this.#waitingFor} (${formatDuration(Date.now() - start)})`)
    if (this.#working++ === 0) this.#heartbeat = setInterval(beat, HEARTBEAT_MS)
    try {
      return await work()
    } finally {
      if (--this.#working === 0) clearInterval(this.#heartbeat)
    }
  }

  get progress(): string {
    return `${pluralise(this.#commands, 'command')} so far`
  }

  event(event: CodexEvent): void {
    if (event.type === 'error') this.note(`! ${event.message}`)
    if (event.type === 'item.started' && event.item.type === 'command_execution') {
      this.#waitingFor = truncate(oneLine(stripShellWrapper(event.item.command)), 80)
    }
    if (event.type === 'item.completed') {
      this.#waitingFor = 'the model'
      this.#item(event.item)
    }
  }

  note(text: string): void {
    const shown = excerpt(text, 200, 100)
    if (this.#reserve(shown.length + 30)) log.info(shown)
  }

  group(title: string, output: string, heading = ''): void {
    const body = this.#logged < DETAILED_LOG_LENGTH ? heading + excerpt(output) : 'The output is in the events file.'
    if (this.#reserve(title.length + body.length + 30)) log.group(title, body)
  }

  summary(): string | undefined {
    if (this.#commands === 0) return undefined
    const more = this.#commands - this.#rows.length
    const rest = more > 0 ? `\n\n${formatNumber(more)} more are in the events file.` : ''
    return details(pluralise(this.#commands, 'command'), table(['Command', 'Exit code'], this.#rows) + rest)
  }

  #item(item: Item): void {
    switch (item.type) {
      case 'agent_message':
        this.note(`\n${item.text}\n`)
        break
      case 'reasoning':
        this.group(`Thinking: ${truncate(item.text, 100)}`, item.text)
        break
      case 'command_execution': {
        const command = stripShellWrapper(item.command)
        const title = truncate(oneLine(command), 150)
        const exit = String(item.exit_code ?? item.status)
        if (this.#commands++ < SUMMARY_ROWS) this.#rows.push([inlineCode(command), oneLine(exit)])
        const heading = title === command ? '' : `${excerpt(command)}\n\n`
        this.group(`$ ${title} (${item.exit_code == null ? exit : `exit ${exit}`})`, item.aggregated_output, heading)
        break
      }
      case 'file_change':
        for (const { kind, path } of item.changes) {
          const shown = isInside(this.#workspace, path) ? repositoryPath(this.#workspace, path) : path
          this.note(`${item.status === 'failed' ? 'failed to ' : ''}${kind} ${shown}`)
        }
        break
      case 'mcp_tool_call':
        this.group(
          `MCP ${item.server}.${item.tool} (${item.status})`,
          item.error?.message ?? JSON.stringify(item.result, null, 2) ?? '',
        )
        break
      case 'collab_tool_call': {
        const states = Object.values(item.agents_states).map(({ status, message }) => `${status} ${message}`)
        this.group(`Sub-agents: ${item.tool} (${item.status})`, [item.prompt, ...states].join('\n').trim())
        break
      }
      case 'web_search':
        this.note(`Web search: ${item.query}`)
        break
      case 'todo_list':
        this.note(item.items.map(({ text, completed }) => `[${completed ? 'x' : ' '}] ${text}`).join('\n'))
        break
      case 'error':
        this.note(`! ${item.message}`)
    }
  }

  #reserve(length: number): boolean {
    if (this.#logged > LOG_LENGTH) return false
    this.#logged += length
    this.#heartbeat?.refresh()
    if (this.#logged <= LOG_LENGTH) return true
    log.info('The log is full. The rest of the run is in the events file.')
    return false
  }
}
