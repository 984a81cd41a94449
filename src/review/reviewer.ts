import * as log from '../actions/log.ts'
import type { Agent } from '../agent/agent.ts'
import { pluralise } from '../text/format.ts'
import type { Plan } from './plan.ts'
import { REPLY_SCHEMA, type Reply, readReply } from './reply.ts'
import type { WorkTree } from './work-tree.ts'

const PASSES_AT_ONCE = 4

export interface Reading {
  /** By pass. One that failed or never ran has none. */
  replies: (Reply | undefined)[]
  /** What went wrong, first things first. */
  errors: unknown[]
}

/** Has the model read each pass in a thread of its own. After a failure no more are started, and the replies are kept. */
export async function readPasses(
  agent: Agent,
  { change, passes }: Plan,
  prompts: string[],
  workTree: WorkTree,
): Promise<Reading> {
  const { compileSchema } = await import('../codex/schema.ts')
  const schema = compileSchema(JSON.stringify(REPLY_SCHEMA))
  const untrustedFolders = [...new Set([workTree.root, workTree.workingDirectory])]
  const changed = new Set(change.all.map(({ path }) => path))
  const reading: Reading = { replies: [], errors: [] }

  const queue = prompts.entries()
  async function work(): Promise<void> {
    for (const [index, prompt] of queue) {
      if (reading.errors.length > 0) return
      const files = pluralise(passes[index]?.length ?? 0, 'file')
      log.info(prompts.length > 1 ? `Pass ${index + 1} of ${prompts.length} reads ${files}.` : `Reading ${files}.`)
      try {
        const json = await agent.ask(prompt, { schema, untrustedFolders, isSeparate: index > 0 })
        reading.replies[index] = readReply(json, workTree.root, changed)
      } catch (error) {
        reading.errors.push(error)
      }
    }
  }
  // Agents that may write would get in each other's way, and a login's tokens can be refreshed only once.
  const { sandbox, usesGateway } = agent.isolation.policy
  await Promise.all(Array.from({ length: sandbox === 'read-only' && usesGateway ? PASSES_AT_ONCE : 1 }, work))
  return reading
}
