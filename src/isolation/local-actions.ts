import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readIfFile } from '../files/listing.ts'
import { isInside, realPath } from '../files/paths.ts'

const LOCAL_USES = /\buses:[ \t]*["']?(\.\/[^\s"',}]*)/g
const POST_SCRIPT = /(?<![\w-])post:[ \t]*["']?([^\s"',}]+)/

/** The code of the workflow's own actions that have a `post` script. The runner starts that after this step, with their inputs. */
export function findPostActions(workspace: string, workflowFiles: string[]): string[] {
  const files = new Set(workflowFiles)
  const paths: string[] = []
  for (const file of files) {
    const definition = readIfFile(file)
    for (const [, used = ''] of definition.matchAll(LOCAL_USES)) {
      const path = join(workspace, used)
      for (const next of [path, join(path, 'action.yml'), join(path, 'action.yaml')]) files.add(next)
    }
    const script = /action\.ya?ml$/.test(file) && POST_SCRIPT.exec(definition)?.[1]
    if (!script) continue
    // An action at the root is the whole repository, which the agent is there to change.
    const scriptFile = join(dirname(file), script)
    paths.push(file, [dirname(file), dirname(scriptFile)].find((folder) => folder !== workspace) ?? scriptFile)
  }
  return paths
    .filter((path) => existsSync(path))
    .map(realPath)
    .filter((path) => isInside(workspace, path))
}
