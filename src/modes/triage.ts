import { setFinalMessage } from '../actions/final-message.ts'
import * as log from '../actions/log.ts'
import { showResult } from '../actions/terminal.ts'
import { requireSubjectNumber, type Trigger } from '../actions/trigger.ts'
import { withAgent } from '../agent/agent.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { composePrompt } from '../codex/prompt.ts'
import { maxContextLength, toContextBlocks } from '../context/gather.ts'
import { readContextFiles } from '../context/request.ts'
import { readAgentInputs } from '../inputs/agent.ts'
import { readGuidance } from '../inputs/guidance.ts'
import { readDelivery } from '../inputs/posting.ts'
import type { InputReader } from '../inputs/reader.ts'
import { pluralise } from '../text/format.ts'
import { applyLabels, checkLabelsExist, fetchAllowedLabels, keepAllowed, listNames } from '../triage/labels.ts'
import { fetchMaterial } from '../triage/material.ts'
import { triagePrompt } from '../triage/prompt.ts'
import { verdictForTerminal } from '../triage/terminal.ts'
import { readVerdict, renderReply, renderVerdict, VERDICT_SCHEMA, Verdict } from '../triage/verdict.ts'
import { withComment } from './comment.ts'
import type { StepContext, Success } from './mode.ts'
import { deliver, type PostKind } from './post.ts'

/** Labels an issue, and points out a duplicate. It closes nothing. */
export const triage = { readInputs, run }

function requireIssue(trigger: Trigger, number: number | undefined): number {
  const subject = trigger.subject?.kind === 'issue' ? trigger.subject : undefined
  return requireSubjectNumber({ ...trigger, subject }, number, '`mode: triage`', 'issue')
}

export const TRIAGE_POST: PostKind<Verdict> = {
  name: 'triage',
  schema: Verdict,
  missingInputs: ({ comment, labels }) => (comment || labels.length > 0 ? undefined : '`labels` or `comment: true`'),
  render: renderVerdict,
  async post(context, limits, work) {
    const { trigger, step, github, report } = context
    const number = requireIssue(trigger, limits.number)
    let verdict: Verdict | undefined
    await withComment(context, limits.comment ? { number, name: limits.name } : undefined, async () => {
      verdict = await work()
      if (!verdict) return undefined
      const patient = github.forDelivery(step.deadline)
      const allowed = await fetchAllowedLabels(patient, limits.labels)
      const applied = await applyLabels(patient, number, keepAllowed(verdict.labels, allowed))
      report.set({ 'applied-labels': JSON.stringify(applied) })
      if (applied.length > 0) log.info(`#${number} is labelled ${listNames(applied)}.`)
      report.facts.unshift(`${pluralise(applied.length, 'label')} applied to #${number}`)
      return renderReply(verdict) || undefined
    })
    return verdict ? 'success' : 'skipped'
  },
}

async function readInputs(reader: InputReader) {
  const agent = await readAgentInputs(reader, { sandbox: 'read-only' })
  const files = readContextFiles(reader)
  return {
    agent,
    files,
    guidance: readGuidance(reader, files),
    delivery: readDelivery(reader, ['number', 'comment', 'labels']),
  }
}

async function run(context: StepContext, inputs: Awaited<ReturnType<typeof readInputs>>): Promise<Success> {
  const { trigger, github, report } = context
  const { files, delivery } = inputs
  report.title = 'Codex triage'
  const number = requireIssue(trigger, delivery.number)
  const { installed } = await prepareCodex(context, inputs.agent)

  return deliver(context, TRIAGE_POST, delivery, async () => {
    const instructions = triagePrompt(inputs.guidance)
    const labels = await fetchAllowedLabels(github, delivery.labels)
    checkLabelsExist(delivery.labels, labels)
    const maxLength = maxContextLength(instructions, files)
    const [{ fetched, shown }, { compileSchema }] = await Promise.all([
      fetchMaterial(github, trigger, { number, labels, maxLength }),
      import('../codex/schema.ts'),
    ])

    const prompt = composePrompt(instructions, toContextBlocks(report, files, fetched) ?? [])
    const schema = compileSchema(JSON.stringify(VERDICT_SCHEMA))
    const { answer, choice } = await withAgent(context, inputs.agent, installed, async (agent) => ({
      answer: await agent.ask(prompt, { schema }),
      choice: agent.choice,
    }))
    const verdict = readVerdict(answer, labels, shown)
    report.results.push(renderVerdict(verdict))
    if (context.job.isLocal) showResult(verdictForTerminal(verdict))
    setFinalMessage(report, JSON.stringify(verdict), inputs.agent.outputFile)
    return { content: verdict, choice }
  })
}
