import * as v from 'valibot'
import { renderFinalMessage, setFinalMessage } from '../actions/final-message.ts'
import { parseHead, type Trigger } from '../actions/trigger.ts'
import { prepareCodex } from '../agent/prepare.ts'
import { composePrompt } from '../codex/prompt.ts'
import type { OutputSchema } from '../codex/schema.ts'
import { skillsIn, withoutSkills } from '../codex/skills.ts'
import { withRequest } from '../context/asking.ts'
import { gatherContext } from '../context/gather.ts'
import { readContextRequest, sourcesOfRequest } from '../context/request.ts'
import { messageOf } from '../failure.ts'
import { isInside, pathAndParents, repositoryRoot } from '../files/paths.ts'
import { getPullRequest } from '../github/queries.ts'
import { readAgentInputs, withFlag } from '../inputs/agent.ts'
import { commentOptions, readDelivery } from '../inputs/posting.ts'
import { readPrompt, readSchemaText } from '../inputs/prompt.ts'
import type { InputReader } from '../inputs/reader.ts'
import { withComment } from './comment.ts'
import type { StepContext, Success } from './mode.ts'
import { deliver, type PostKind, skipPost } from './post.ts'

export const COMMENT_POST: PostKind<{ markdown: string }> = {
  name: 'comment',
  schema: v.object({ markdown: v.string() }),
  missingInputs: ({ comment }) => (comment ? undefined : '`comment: true`'),
  render: ({ markdown }) => renderFinalMessage(markdown),
  post(context, limits, work) {
    return withComment(context, commentOptions(limits), async () => {
      const content = await work()
      return content && renderFinalMessage(content.markdown)
    })
  },
}

/** Runs one prompt, and publishes the final message. */
export const exec = { readInputs, run, skipRequest: skipPost(COMMENT_POST) }

async function readInputs(reader: InputReader, trigger: Trigger) {
  const agent = await readAgentInputs(reader, { sandbox: 'workspace-write' })
  const request = readContextRequest(reader, sourcesOfRequest(trigger))
  const prompt = readPrompt(reader, request.files, trigger)
  const delivery = readDelivery(reader, ['number', 'comment'], trigger)

  const given = readSchemaText(reader)
  let schema: OutputSchema | undefined
  if (given) {
    const { compileSchema } = await import('../codex/schema.ts')
    try {
      schema = compileSchema(given.text)
    } catch (error) {
      reader.reject(given.input, `is not a JSON Schema: ${messageOf(error)}. Correct it.`)
    }
  }
  return { agent, request, prompt, schema, delivery }
}

async function run(context: StepContext, inputs: Awaited<ReturnType<typeof readInputs>>): Promise<Success> {
  const { report } = context
  const { schema } = inputs
  const { installed } = await prepareCodex(context, inputs.agent)

  return deliver(context, COMMENT_POST, inputs.delivery, async () => {
    const prompt = withRequest(inputs.prompt, context.trigger)
    const contextBlocks = await gatherContext(context, inputs.request, prompt)
    if (!contextBlocks) return undefined

    const untrustedFolders = await foldersOfFork(context, inputs.agent.isolation.files.workingDirectory)
    const agentInputs = withFlag(inputs.agent, withoutSkills(skillsIn(untrustedFolders)))
    // Loaded only now, so that it does not hold up the install.
    const { withAgent } = await import('../agent/agent.ts')
    const { message, choice } = await withAgent(context, agentInputs, installed, async (agent) => ({
      message: await agent.ask(composePrompt(prompt, contextBlocks), { schema, untrustedFolders }),
      choice: agent.choice,
    }))
    const markdown = renderFinalMessage(message, { isJson: schema !== undefined })
    report.results.push(markdown)
    setFinalMessage(report, message, inputs.agent.outputFile)
    return { content: { markdown }, choice }
  })
}

/** For a request on a fork's pull request, the checkout may be the fork's. Its AGENTS.md and skills must not steer Codex. */
async function foldersOfFork({ job, trigger, github }: StepContext, workingDirectory: string): Promise<string[]> {
  const { request, subject } = trigger
  if (!request || subject?.kind !== 'pull request') return []
  const head = trigger.head ?? parseHead((await getPullRequest(github, subject.number)).head, job.repository.fullName)
  const root = repositoryRoot(workingDirectory) ?? workingDirectory
  return head.isFork ? pathAndParents(workingDirectory).filter((folder) => isInside(root, folder)) : []
}
