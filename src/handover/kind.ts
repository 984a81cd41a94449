import * as v from 'valibot'
import { Failure, messageOf } from '../failure.ts'

/** What every manifest has. */
export interface Manifest {
  format: number
  /** The attempt of the run that wrote it. */
  runAttempt: number
}

/** One kind of proposal that a job which reads can hand to a job which writes: a manifest, and files beside it. */
export interface HandoverKind<M extends Manifest> {
  /** Such as `fix`, which gives the artifact `NAME-fix` and the manifest `fix.json`. */
  name: string
  /** The input of the step that makes it, such as `mode: generate-fix`. */
  producer: string
  /** The newest format that `schema` reads. */
  format: number
  schema: v.GenericSchema<unknown, M>
  /** The manifest's keys that hold ids. Those are never redacted, even if a secret-looking variable has the same value. */
  idKeys: string[]
  attachments: string[]
  /** For each attachment, and for the whole artifact. */
  maxBytes: number
}

export function manifestFileOf({ name }: { name: string }): string {
  return `${name}.json`
}

export function parseManifest<M extends Manifest>(kind: HandoverKind<M>, text: string): M {
  const invalid = (problem: string) => new Failure('artifact', `The artifact's ${manifestFileOf(kind)} ${problem}`)
  const runAgain = `Run the \`${kind.producer}\` job again.`
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw invalid(`is not JSON (${messageOf(error)}). ${runAgain}`)
  }
  if (v.is(v.object({ format: v.number() }), json) && json.format > kind.format) {
    throw invalid(
      `has format ${json.format}, which is newer than this release of the action. Use the same release in both jobs.`,
    )
  }
  const { success, output, issues } = v.safeParse(kind.schema, json)
  if (!success) throw invalid(`is not valid at \`${v.getDotPath(issues[0]) ?? 'its top'}\`. ${runAgain}`)
  return output
}
