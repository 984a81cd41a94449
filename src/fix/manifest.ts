import * as v from 'valibot'
import { Failure, messageOf } from '../failure.ts'

// Stored in users' artifacts: every later release must go on reading format 1.

export const PATCH_FILE = 'codex.patch'
export const MANIFEST_FILE = 'fix.json'
/** Lists of paths are for people to read, so they stop here. */
export const MOST_LISTED = 200

const objectId = v.pipe(v.string(), v.regex(/^[0-9a-f]{40}$/))
const total = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const Manifest = v.object({
  format: v.literal(1),
  status: v.picklist(['ready', 'unchanged', 'failed']),
  /** The conclusion of a failed fix. */
  failure: v.nullable(v.string()),
  /** The commit that the patch applies to, and the tree that this gives. */
  commit: objectId,
  tree: v.nullable(objectId),
  title: v.string(),
  description: v.string(),
  verify: v.nullable(v.object({ command: v.string(), passed: v.boolean() })),
  attempts: total,
  sharedFiles: v.array(v.string()),
  leftOutFiles: v.array(v.string()),
  usage: v.object({ input: total, cachedInput: total, output: total, reasoningOutput: total }),
  runAttempt: total,
})

export type Manifest = v.InferOutput<typeof Manifest>

export function parseManifest(text: string): Manifest {
  const refuse = (problem: string) => new Failure('artifact', `The artifact's ${MANIFEST_FILE} ${problem}`)
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw refuse(`is not JSON (${messageOf(error)}). Run the \`generate-fix\` job again.`)
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.minValue(2)) }), json)) {
    throw refuse(
      `has format ${json.format}, which is newer than this release of the action. Use the same release in both jobs.`,
    )
  }
  const { success, output, issues } = v.safeParse(Manifest, json)
  if (!success)
    throw refuse(`is not valid at \`${v.getDotPath(issues[0]) ?? 'its top'}\`. Run the \`generate-fix\` job again.`)
  return output
}
