// These are a third of the code, and a plain prompt needs none of it, so they are a chunk of their own.
import { generateFix } from './generate-fix.ts'
import { openPr } from './open-pr.ts'
import { publish } from './publish.ts'
import { releaseNotes } from './release-notes.ts'
import { review } from './review.ts'
import { setup } from './setup.ts'
import { triage } from './triage.ts'

export { serveGateway } from '../setup/daemon.ts'
export { launchCodex } from '../setup/launcher.ts'

export const MODES = {
  review,
  'release-notes': releaseNotes,
  triage,
  publish,
  'generate-fix': generateFix,
  'open-pr': openPr,
  setup,
}
