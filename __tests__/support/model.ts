import { acceptSockets } from './model-socket.ts'
import { exampleOf } from './schema-example.ts'
import { sendJson, serve } from './server.ts'
import { asItem, isToolCall, outputsIn, waitsFor } from './tool-calls.ts'

// A scripted model. Each request takes the next step of the script: an item, a list of items, or a function.

export { applyPatch, callMcp, functionCall, run, search } from './tool-calls.ts'

let responses = 0

const message = (phase, text) => ({
  type: 'message',
  role: 'assistant',
  phase,
  content: [{ type: 'output_text', text }],
})

export const say = (text) => message('final_answer', text)

/** A progress note. Codex's events don't tell it from an answer. */
export const note = (text) => message('commentary', text)

export const refusal = (text) => ({ ...say(''), content: [{ type: 'refusal', refusal: text }] })

export const USUAL_NOTE = 'Working on it.'

/** An output schema binds every message, and so the notes too. */
function usualNote({ text }) {
  const schema = text?.format?.schema
  return note(schema ? JSON.stringify(exampleOf(schema, USUAL_NOTE)) : USUAL_NOTE)
}

/** Tool calls take the form that the request offers, and come after a note unless the step has its own message. */
function replyTo(request, items) {
  if (!items.some(isToolCall)) return items
  const body = JSON.parse(request.body)
  const notes = items.some(({ type }) => type === 'message') ? [] : [usualNote(body)]
  return [...notes, ...items.map((item) => (isToolCall(item) ? asItem(item, body) : item))]
}

export const reject = (status, error, headers) => (_, response) => sendJson(response, status, { error }, headers)

export const neverAnswer = () => {}

export const USAGE = {
  input_tokens: 100,
  input_tokens_details: { cached_tokens: 40 },
  output_tokens: 20,
  output_tokens_details: { reasoning_tokens: 5 },
  total_tokens: 120,
}

export function sendEvents(response, events) {
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const event of events) response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
  response.end()
}

export function sendItems(response, items, usage = USAGE) {
  const id = `response-${responses++}`
  sendEvents(response, [
    { type: 'response.created', response: { id } },
    ...replyTo(response.req, items).map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response: { id, usage } },
  ])
}

export class Model {
  requests = []
  /** The calls on a socket that only prepare it. They take no step of the script. */
  warmUps = []
  handshakes = []
  /** It may return a status with which to turn a socket down. */
  refuseSocket = () => undefined
  onInterrupt = () => {}
  #script = []
  /** What to do when the script has run out. */
  otherwise = reject(400, { message: 'The script has run out.' })

  static async start() {
    const model = new Model()
    const { url, server } = await serve((request, response) => model.handle(request, response))
    acceptSockets(model, server)
    model.url = url
    model.endpoint = `${model.url}/v1/responses`
    return model
  }

  will(...steps) {
    this.#script.push(...steps)
  }

  async handle(request, response) {
    if (request.method !== 'POST') return sendJson(response, 404, {})
    const { url, headers, body, sent, isWarmUp } = request
    const calls = isWarmUp ? this.warmUps : this.requests
    calls.push({
      transport: sent ? 'socket' : 'http',
      sent: sent ?? body,
      url,
      headers,
      time: Date.now(),
      raw: body,
      get body() {
        return JSON.parse(body.toString())
      },
    })
    if (isWarmUp) return sendItems(response, [], { input_tokens: 0, output_tokens: 0, total_tokens: 0 })
    // Waiting for a script that has yielded takes no step. The search spares parsing every request.
    const waits = body.includes('Script running with cell ID') ? waitsFor(JSON.parse(body)) : []
    if (waits.length > 0) return sendItems(response, waits)
    const step = this.#script.shift() ?? this.otherwise
    const items = typeof step === 'function' ? await step(request, response) : step
    if (items?.type || Array.isArray(items)) sendItems(response, [items].flat())
  }

  /** The user's last message in a request. */
  prompt(index = 0) {
    return this.requests
      .at(index)
      .body.input.findLast(({ role }) => role === 'user')
      .content.at(-1).text
  }

  /** What the agent's commands printed, as the last request has it. */
  get toolOutputs() {
    return outputsIn(this.requests.at(-1).body)
  }

  /** Every byte that the model was sent. */
  get everything() {
    return this.requests.map(({ raw }) => raw.toString()).join('\n')
  }
}
