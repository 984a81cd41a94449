import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Artifact } from '@actions/artifact'
import type { WorkflowRun } from '../actions/job.ts'
import * as log from '../actions/log.ts'
import { abortable, type Step } from '../actions/step.ts'
import { Failure, messageOf } from '../failure.ts'
import { readIfFile } from '../files/listing.ts'
import { backoff, patientUntil, retry } from '../net/retry.ts'
import { secrets } from '../secrets/redactor.ts'
import { formatNumber, truncate } from '../text/format.ts'
import { type HandoverKind, type Manifest, manifestFileOf, parseManifest } from './kind.ts'

const MAX_MANIFEST_BYTES = 4 * 2 ** 20

type ArtifactService = typeof import('./artifacts.ts')

export interface Received<M> {
  manifest: M
  /** Has the attachments. */
  folder: string
  /** The artifact's. */
  name: string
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

  /** Throws if `send` is sure to be refused. */
  requireFreeName(): Promise<void> {
    return this.#transfer('looked up', this.#step.signal, async (service) => {
      const [newest] = await this.#list(service)
      if (newest && (await this.#attemptOf(service, newest)) >= this.#run.attempt) throw this.#nameTaken()
    })
  }

  /** Uploads the folder, and returns the artifact's URL. It replaces that of an earlier attempt of the run, and no other. */
  send(folder: string): Promise<string> {
    const manifestFile = manifestFileOf(this.#kind)
    const manifestIn = (folder: string) => readFileSync(join(folder, manifestFile), 'utf8')
    let hasBegun = false

    return this.#transfer('uploaded', this.#step.graceSignal, async (service) => {
      const earlier = await this.#list(service)
      const [newest] = earlier
      if (newest && (await this.#attemptOf(service, newest)) >= this.#run.attempt) {
        // An upload that failed may still have taken effect.
        const isOwn = hasBegun && readIfFile(join(this.#folderOf(newest), manifestFile)) === manifestIn(folder)
        if (!isOwn) throw this.#nameTaken()
        return this.#urlOf(newest.id)
      }
      const isRepeat = hasBegun
      hasBegun = true
      const upload = (name: string) =>
        service.uploadArtifact(name, folder, [...this.#kind.attachments, manifestFile]).catch((error) => {
          throw !isRepeat && /\(409\)/.test(messageOf(error)) ? this.#nameTaken() : error
        })
      if (!newest) return this.#urlOf(await upload(this.artifactName))

      // A name has to be freed before it can be used again, so the new work is first made safe under another.
      const interim = `${this.artifactName}.attempt-${this.#run.attempt}`
      let id = await upload(interim)
      try {
        for (const { name } of earlier) await service.deleteArtifact(name)
        id = await upload(this.artifactName)
        await service.deleteArtifact(interim)
      } catch (error) {
        log.warning(
          `The new ${this.#kind.name} is safe as ${interim}, but did not take the earlier one's place: ${messageOf(error)}`,
        )
      }
      return this.#urlOf(id)
    })
  }

  receive(): Promise<Received<M>> {
    return this.#transfer('downloaded', this.#step.signal, async (service) => {
      const [newest] = await this.#list(service)
      if (newest) return this.#download(service, newest)
      throw new Failure(
        'artifact',
        `This run has no artifact ${this.artifactName}. Make this job \`needs:\` the one with \`${this.#kind.producer}\`, and give both the same \`name\`. If that job failed, its log has the reason.`,
      )
    })
  }

  /** The artifact and any interim ones, newest first. */
  async #list(service: ArtifactService): Promise<Artifact[]> {
    const isOwn = ({ name }: Artifact) => name.replace(/\.attempt-\d+$/, '') === this.artifactName
    return (await service.listArtifacts()).filter(isOwn).sort((a, b) => b.id - a.id)
  }

  #nameTaken(): Failure {
    return new Failure(
      'artifact',
      `Another step of this run has uploaded the artifact ${this.artifactName}. Give each \`${this.#kind.producer}\` step its own \`name\`.`,
    )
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
    mkdirSync(folder, { recursive: true })
    const archive = await service.downloadArtifact(artifact, `${folder}-archive`)
    if (!archive) throw invalid('does not match its digest')

    const manifestFile = manifestFileOf(this.#kind)
    const limits = new Map([
      [manifestFile, MAX_MANIFEST_BYTES],
      ...attachments.map((file) => [file, maxBytes] as const),
    ])
    const sizes = await service.unzip(archive, folder, limits).catch((error) => {
      throw invalid(`can't be unpacked (${truncate(messageOf(error), 200)})`)
    })
    for (const [file, limit] of limits) {
      const size = sizes.get(file)
      if (size === undefined) throw invalid(`has no ${file}`)
      if (size > limit) throw invalid(`has a ${file} of more than ${formatNumber(limit)} bytes`)
    }
    const manifest = parseManifest(this.#kind, readFileSync(join(folder, manifestFile), 'utf8'))
    return { manifest, folder, name: artifact.name, url: this.#urlOf(artifact.id) }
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
      if (service.isUnsupported(error)) {
        throw new Failure(
          'artifact',
          `\`${this.#kind.producer}\` hands its work over as an artifact, and GitHub Enterprise Server lacks the service for that. Do it all in one job: use \`mode: exec\` for a fix, and no \`handover\` for a post.`,
        )
      }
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
