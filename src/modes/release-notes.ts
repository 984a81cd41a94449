import * as v from 'valibot'
import { setFinalMessage } from '../actions/final-message.ts'
import * as log from '../actions/log.ts'
import { withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { maxContextLength, toContextBlocks } from '../context/gather.ts'
import { readContextFiles, readRangeRequest } from '../context/request.ts'
import { Failure } from '../failure.ts'
import { readAgentInputs } from '../inputs/agent.ts'
import { readGuidance } from '../inputs/guidance.ts'
import { readDelivery } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'
import { inlineCode } from '../markdown/build.ts'
import { sanitise } from '../markdown/sanitise.ts'
import { Citations } from '../release/citations.ts'
import { readLocalRange } from '../release/local-range.ts'
import { NOTES_LENGTH, type Notes, ReleaseTarget } from '../release/post.ts'
import { partPrompt } from '../release/prompt.ts'
import { fetchRange, splitRange } from '../release/range.ts'
import { renderRange, renderUncited } from '../release/render.ts'
import { writeNotes } from '../release/write.ts'
import { nameMatcher } from '../text/names.ts'
import type { StepContext, Success } from './mode.ts'
import { deliver, type PostKind } from './post.ts'

/** Writes notes for what is unreleased, checks what they cite, and puts them in a release. */
export const releaseNotes = { readInputs, run }

/** With less room in a prompt, a range would take a great many of them. */
const MIN_PART_LENGTH = 50_000

export const NOTES_POST: PostKind<Notes> = {
  name: 'release-notes',
  schema: v.object({ markdown: v.string(), since: v.optional(v.pipe(v.string(), v.maxLength(250))) }),
  missingInputs: ({ release }) => (release ? undefined : '`release: true`'),
  render: ({ markdown }) => sanitise(markdown, NOTES_LENGTH),
  async post({ trigger, step, github, report }, limits, work) {
    const target = limits.release ? new ReleaseTarget(github, trigger.ref, limits.name) : undefined
    const notes = await work()
    if (!notes) return 'skipped'
    if (!target) return 'success'
    const { url, outcome } = await target.post(notes, step.deadline)
    report.set({ 'release-url': url })
    log.info(`${outcome}: ${url}`)
    report.results.unshift(`[${outcome}](${url}).`)
    return 'success'
  },
}

async function readInputs(reader: InputReader) {
  const agent = await readAgentInputs(reader, { sandbox: 'read-only' })
  const files = readContextFiles(reader)
  return {
    agent,
    files,
    guidance: readGuidance(reader, files),
    range: readRangeRequest(reader),
    delivery: readDelivery(reader, ['release']),
  }
}

async function run(context: StepContext, inputs: Awaited<ReturnType<typeof readInputs>>): Promise<Success> {
  const { job, trigger, github, report } = context
  const { files, guidance } = inputs
  const { tagPattern } = inputs.range
  const { tag } = trigger.ref
  report.title = 'Codex release notes'
  const { installed } = await prepareCodex(context, inputs.agent)

  return deliver(context, NOTES_POST, inputs.delivery, async () => {
    if (tag && tagPattern && !nameMatcher([tagPattern])(tag)) {
      report.announce(`The tag ${inlineCode(tag)} does not match \`tag-pattern\`, so it is another package’s.`)
      return undefined
    }
    const subject = { tag, tagPattern, guidance }
    const partLength = maxContextLength(partPrompt(subject), files)
    if (partLength < MIN_PART_LENGTH)
      throw new Failure(
        'too-large',
        'The guidance and `context-file` leave no room for the changes. Leave large files in the workspace, and name them in the prompt.',
      )

    const range =
      (job.isLocal && (await readLocalRange(context, inputs.range))) ||
      (await fetchRange(github, trigger.ref, inputs.range))
    const parts = toContextBlocks(report, [], splitRange(range, partLength))
    if (!parts) return undefined
    log.info(`The notes cover ${renderRange(range)}.`)
    report.facts.unshift(renderRange(range))

    const citations = new Citations(range, job.repository.fullName)
    const { notes, choice } = await withAgent(context, inputs.agent, installed, async (agent) => ({
      notes: await writeNotes(agent, subject, { files, parts, citations }),
      choice: agent.choice,
    }))
    const markdown = sanitise(notes, NOTES_LENGTH)
    const uncited = citations.uncited(notes)
    report.results.push(markdown)
    if (uncited.length > 0) report.results.push(renderUncited(uncited, job.repository.url))
    setFinalMessage(report, notes, inputs.agent.outputFile)
    return { content: { markdown, since: range.since }, choice }
  })
}
