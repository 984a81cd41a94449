import { join } from 'node:path'
import type { Codex } from '../codex/install.ts'
import tested from '../codex/release.json' with { type: 'json' }
import { readIfFile } from '../files/listing.ts'
import { repositoryPath } from '../files/paths.ts'
import { type AgentInputs, withCodexHome } from '../inputs/agent.ts'
import { shortHash } from '../text/hash.ts'
import { AGENTS_NAMES, type AgentsFile, type BaseInstructions } from './instructions.ts'

const DEFAULT_EFFORT = 'high'

/** All that steers the reviewer, with nothing in it that the pull request wrote. */
export interface Settings {
  agent: AgentInputs
  guidance: string | undefined
  /** Those of the working directory and of `paths`. */
  agentsFiles: (paths: string[]) => Promise<AgentsFile[]>
  /** What was read of `paths` under another hash has to be read again. */
  hash: (paths: string[]) => Promise<string>
}

interface Options {
  workspace: string
  root: string
  scratch: string
  installed: Promise<Codex>
}

export async function resolveSettings(
  base: BaseInstructions,
  inputs: { agent: AgentInputs; prompt: string | undefined; promptFile: string | undefined },
  { workspace, root, scratch, installed }: Options,
): Promise<Settings> {
  const { codexHome, workingDirectory } = inputs.agent.isolation.files
  const guidance = inputs.promptFile ? await base.promptFile(workspace, inputs.promptFile) : inputs.prompt
  const trusted = withCodexHome(inputs.agent, await base.codexHome(codexHome, join(scratch, 'codex-home')))
  const { home, codexVersion } = trusted
  const agent = { ...trusted, effort: trusted.effort ?? home.effort ?? DEFAULT_EFFORT }

  // Each release of Codex has a default model. The tested one is known without waiting for the install.
  const model = agent.model ?? home.model ?? (codexVersion ? (await installed).version : tested.version)
  const ofHome = AGENTS_NAMES.map((name) => readIfFile(join(home.path, name)))
  const agentsFiles = (paths: string[]) => base.agentsFiles([`${repositoryPath(root, workingDirectory)}/`, ...paths])
  const hash = async (paths: string[]) =>
    shortHash(16, model, agent.effort, guidance?.trim(), home.developerInstructions, ofHome, await agentsFiles(paths))
  return { agent, guidance, agentsFiles, hash }
}
