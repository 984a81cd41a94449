import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Artifact } from '@actions/artifact'
import type { WorkflowRun } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import { abortable, type Step } from '../actions/step.ts'
import { Failure, messageOf } from '../failure.ts'
import { backoff, patientUntil, retry } from '../net/retry.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatNumber } from '../text/format.ts'
import { type HandoverKind, type Manifest, manifestFileOf, parseManifest } from './kind.ts'

const MAX_MANIFEST_BYTES = 4 * 2 ** 20

type ArtifactService = typeof import('./artifacts.ts')

export interface Received<M> {
  manifest: M
  /** Has the attachments. */
  folder: string
  url: string
}

/** Carries a proposal between two jobs of a run, as an artifact. The receiver trusts nothing in it. */
export class Handover<M extends Manifest> {
  readonly artifactName: string
  readonly #kind: HandoverKind<M>
  readonly #run: WorkflowRun
  readonly #step: Step

  constructor(kind: HandoverKind<M>, name: string, run: WorkflowRun, step: Step) {
    this.artifactName = `${name}-${kind.name}`
    this.#kind = kind
    this.#run = run
    this.#step = step
  }

  /** Puts the manifest, redacted, in the folder that has the attachments. */
  writeManifest(folder: string, manifest: M): void {
    const redact = (key: string, value: unknown) =>
      typeof value === 'string' && !this.#kind.idKeys.includes(key) ? secrets.redact(value) : value
    writeFileSync(join(folder, manifestFileOf(this.#kind)), `${JSON.stringify(manifest, redact, 2)}\n`)
  }

  /** Uploads the folder, and returns the artifact's URL. It replaces that of an earlier attempt of the run, and no other. */
  send(folder: string): Promise<string> {
    const nameTaken = new Failure(
      'artifact',
      `Another step of this run has uploaded the artifact ${this.artifactName}. Give each \`${this.#kind.producer}\` step its own \`name\`.`,
    )
    const manifestFile = manifestFileOf(this.#kind)
    const manifestIn = (folder: string) => readFileSync(join(folder, manifestFile), 'utf8')
    let hasBegun = false

    const attempt = async (service: ArtifactService) => {
      const earlier = await service.findArtifact(this.artifactName)
      if (earlier) {
        const runAttempt = await this.#attemptOf(service, earlier)
        // An upload that failed may still have taken effect.
        if (hasBegun && runAttempt === this.#run.attempt && manifestIn(this.#folderOf(earlier)) === manifestIn(folder))
          return this.#urlOf(earlier.id)
        if (runAttempt >= this.#run.attempt) throw nameTaken
        await service.deleteArtifact(this.artifactName)
      }
      const isRepeat = hasBegun
      hasBegun = true
      const files = [...this.#kind.attachments, manifestFile]
      const id = await service.uploadArtifact(this.artifactName, folder, files).catch((error) => {
        throw !isRepeat && /\(409\)/.test(messageOf(error)) ? nameTaken : error
      })
      return this.#urlOf(id)
    }
    return this.#transfer('uploaded', this.#step.graceSignal, attempt)
  }

  receive(): Promise<Received<M>> {
    return this.#transfer('downloaded', this.#step.signal, async (service) => {
      const artifact = await service.findArtifact(this.artifactName)
      if (artifact) return this.#download(service, artifact)
      throw new Failure(
        'artifact',
        `This run has no artifact ${this.artifactName}. Make this job \`needs:\` the one with \`mode: ${this.#kind.producer}\`, and give both the same \`name\`.`,
      )
    })
  }

  /** A damaged handover counts as the first attempt's, so that a re-run can replace it. Any other artifact is never replaced. */
  async #attemptOf(service: ArtifactService, artifact: Artifact): Promise<number> {
    try {
      return (await this.#download(service, artifact)).manifest.runAttempt
    } catch (error) {
      if (!(error instanceof Failure)) throw error
      return existsSync(join(this.#folderOf(artifact), manifestFileOf(this.#kind))) ? 1 : Number.POSITIVE_INFINITY
    }
  }

  async #download(service: ArtifactService, artifact: Artifact): Promise<Received<M>> {
    const { producer, attachments, maxBytes } = this.#kind
    const invalid = (problem: string) =>
      new Failure('artifact', `The artifact ${problem}. Run the \`${producer}\` job again.`)
    if (artifact.size > maxBytes)
      throw invalid(`has ${formatNumber(artifact.size)} bytes, and the limit is ${formatNumber(maxBytes)}`)
    const folder = this.#folderOf(artifact)
    const { digestMismatch } = await service.downloadArtifact(artifact, folder)
    if (digestMismatch) throw invalid('does not match its digest')

    const manifestFile = manifestFileOf(this.#kind)
    for (const file of [manifestFile, ...attachments]) {
      const limit = file === manifestFile ? MAX_MANIFEST_BYTES : maxBytes
      const stats = lstatSync(join(folder, file), { throwIfNoEntry: false })
      if (!stats?.isFile()) throw invalid(`has no ${file}`)
      if (stats.size > limit) throw invalid(`has a ${file} of more than ${formatNumber(limit)} bytes`)
    }
    const manifest = parseManifest(this.#kind, readFileSync(join(folder, manifestFile), 'utf8'))
    return { manifest, folder, url: this.#urlOf(artifact.id) }
  }

  async #transfer<T>(verb: string, signal: AbortSignal, work: (service: ArtifactService) => Promise<T>): Promise<T> {
    const service = await import('./artifacts.ts')
    const until = patientUntil(this.#step.deadline)
    // The client has had a few tries of its own.
    const delayAfter = (error: unknown, failures: number) =>
      !(error instanceof Failure) && service.isOutage(error) ? backoff(failures, 1, until) : undefined
    const persist = () => retry(() => abortable(signal, work(service)), delayAfter, signal)
    try {
      return await log.inGroup(`The artifact is being ${verb}`, persist)
    } catch (error) {
      if (error instanceof Failure) throw error
      const message = `The ${this.#kind.name} could not be ${verb}: ${messageOf(error)}\nRun the job again.`
      throw new Failure('artifact', message, { cause: error })
    }
  }

  #folderOf({ id }: Artifact): string {
    return join(this.#step.scratch, `artifact-${id}`)
  }

  #urlOf(id: number | undefined): string {
    return `${this.#run.url}/artifacts/${id}`
  }
}
