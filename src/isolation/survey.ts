import { lstatSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import * as log from '../actions/log.ts'
import { isInside, isInsideAny, realPath } from '../files/paths.ts'
import { findProgram } from '../process/programs.ts'
import { formatList } from '../text/format.ts'
import { findHiddenCredentials, type HiddenCredentials } from './credentials/credentials.ts'
import type { IsolationOptions, IsolationParts } from './isolation.ts'
import { findPostActions } from './local-actions.ts'

/** What on this machine the agent may change, and what has to be kept from it. */
export interface Survey {
  /** The workspace and the other folders that the agent is meant to change. */
  workFolders: string[]
  credentials: HiddenCredentials
  /** Code that runs later with more rights than the agent's commands have. */
  trustedCode: string[]
  /** A path that does not exist can't be protected, so one that the agent has created is removed. */
  removePlantedGitFiles: () => void
}

function workFoldersOf({ runner, policy: { files } }: IsolationOptions): string[] {
  const outside = isInside(runner.workspace, files.workingDirectory) ? [] : [files.workingDirectory]
  return [runner.workspace, ...outside, ...files.addedFolders]
}

export async function surveyMachine(parts: Omit<IsolationParts, 'codex'>): Promise<Survey> {
  const { runner, workflow, policy, repositories, user, scratch, signal } = parts
  const workFolders = workFoldersOf(parts)
  const credentials = await findHiddenCredentials({
    runner,
    homes: [...new Set([homedir(), user?.home ?? homedir()].map(realPath))],
    checkouts: repositories.roots,
    toolConfigs: repositories.toolConfigs,
    excluded: [
      policy.files.codexHome,
      ...workFolders.filter((folder) => folder !== runner.workspace),
      ...repositories.gitFolders.filter((path) => !isInside(runner.workspace, path)),
      runner.actionFolder,
      process.execPath,
      scratch,
    ],
    passFiles: policy.files.passFiles,
    signal,
  })
  const hidden = pathsOf(credentials).sort()
  if (hidden.length > 0) log.info(`Credentials hidden from Codex (see \`pass-files\`): ${formatList(hidden, 50)}`)

  const git = findProgram('git')
  const workflowFiles = repositories.roots.map((root) => join(root, workflow))
  const absentGitFiles = repositories.protectedGitPaths.filter(
    (path) => isInsideAny(workFolders, path) && !lstatSync(path, { throwIfNoEntry: false }),
  )
  return {
    workFolders,
    credentials,
    trustedCode: [
      process.execPath,
      ...(git ? [realPath(git)] : []),
      ...findPostActions(runner.workspace, workflowFiles),
    ],
    removePlantedGitFiles() {
      for (const path of absentGitFiles) rmSync(path, { recursive: true, force: true })
    },
  }
}

export function pathsOf({ files, folders }: HiddenCredentials): string[] {
  return [...folders, ...files.map(({ path }) => path)]
}
