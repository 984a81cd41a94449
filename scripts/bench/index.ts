// `npm run bench`, or `npm run bench -- start load` for some of it.

import { cpus } from 'node:os'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { prepareCodex, tarballOf } from '../../__tests__/support/codex.ts'
import { gateway } from './gateway.ts'
import { jail } from './jail.ts'
import { context, load } from './load.ts'
import { modes } from './modes.ts'
import { restartOnOfficialNode } from './official-node.ts'
import { generateFix, largePatches, openPr } from './open-pr.ts'
import { releaseNotes } from './release-notes.ts'
import { review } from './review.ts'
import { scale } from './scale.ts'
import { PACKAGES, start } from './start.ts'

const SUITES = {
  start,
  jail,
  gateway,
  'generate-fix': generateFix,
  'open-pr': openPr,
  patches: largePatches,
  context,
  notes: releaseNotes,
  review,
  load,
  scale,
  modes,
}
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)
if (!chosen.every((name) => Object.hasOwn(SUITES, name)))
  throw new Error(`The suites are: ${Object.keys(SUITES).join(', ')}.`)

restartOnOfficialNode()
prepareCodex()
for (const version of PACKAGES) tarballOf(version)
console.log(
  `Node ${process.versions.node} with zlib ${process.versions.zlib}, on ${cpus().length} cores of ${cpus()[0].model}`,
)
for (const name of chosen) await SUITES[name]().finally(cleanUp)
