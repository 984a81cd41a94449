import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { Failure, messageOf } from '../failure.ts'
import { realPath } from '../files/paths.ts'

/** Writes the file without following any link that the agent may have planted in `path`. */
export function writeOutputFile(path: string, text: string): void {
  const folder = dirname(path)
  try {
    if (realPath(folder) !== folder) throw new Error('a folder on the way was replaced by a link during the run')
    mkdirSync(folder, { recursive: true })
    rmSync(path, { force: true })
    writeFileSync(path, text, { flag: 'wx' })
  } catch (error) {
    throw new Failure(
      'invalid-input',
      `\`output-file\` ${path} could not be written: ${messageOf(error)}. Name a file in the runner's temporary folder instead. The message is in the job summary.`,
    )
  }
}
