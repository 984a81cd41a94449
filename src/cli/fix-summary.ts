import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { renderEvidence } from '../fix/evidence.ts'
import type { FixManifest } from '../fix/manifest.ts'
import { formatList } from '../text/format.ts'
import { forTerminal } from './wording.ts'

/** What a fix changed and what that proves, which a workflow has in its summary. */
export function summariseFix(patchFile: string, changedFiles: string[]): string {
  const manifest: FixManifest = JSON.parse(readFileSync(join(dirname(patchFile), 'fix.json'), 'utf8'))
  const evidence = manifest.status === 'ready' ? renderEvidence(manifest) : 'The failed attempt is still in your files.'
  const lines = evidence.split('\n').map((line) => forTerminal(line.replace(/^> ?(\[!\w+\])?/, '')))
  return [`Changed: ${formatList(changedFiles, 20)}`, ...lines, `Patch: ${patchFile}`].filter(Boolean).join('\n')
}
