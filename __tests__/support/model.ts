import { sendJson, serve } from './server.ts'

// A scripted model. Each request takes the next step of the script: an item, a list of items, or a function.

let calls = 0

export const say = (text) => ({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] })

export const run = (cmd, options = {}) => ({
  type: 'function_call',
  name: 'exec_command',
  call_id: `call-${calls++}`,
  arguments: JSON.stringify({ cmd, yield_time_ms: 30_000, ...options }),
})

export const applyPatch = (body) => ({
  type: 'custom_tool_call',
  name: 'apply_patch',
  call_id: `call-${calls++}`,
  input: `*** Begin Patch\n${body}\n*** End Patch`,
})

export const reject = (status, error, headers) => (_, response) => sendJson(response, status, { error }, headers)

export const neverAnswer = () => {}

const USAGE = {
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

export function sendItems(response, items) {
  const id = `response-${calls++}`
  sendEvents(response, [
    { type: 'response.created', response: { id } },
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response: { id, usage: USAGE } },
  ])
}

export class Model {
  requests = []
  #script = []
  /** What to do when the script has run out. */
  otherwise = reject(400, { message: 'The script has run out.' })

  static async start() {
    const model = new Model()
    model.url = (await serve((request, response) => model.handle(request, response))).url
    model.endpoint = `${model.url}/v1/responses`
    return model
  }

  will(...steps) {
    this.#script.push(...steps)
  }

  async handle(request, response) {
    if (request.method !== 'POST') return sendJson(response, 404, {})
    const { url, headers, body } = request
    this.requests.push({
      url,
      headers,
      time: Date.now(),
      raw: body,
      get body() {
        return JSON.parse(body.toString())
      },
    })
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
    const outputs = this.requests.at(-1).body.input.filter(({ type }) => type?.endsWith('_call_output'))
    return outputs.map(({ output }) =>
      typeof output === 'string' ? output.replace(/^[\s\S]*?\nOutput:\n/, '') : JSON.stringify(output),
    )
  }

  /** Every byte that the model was sent. */
  get everything() {
    return this.requests.map(({ raw }) => raw.toString()).join('\n')
  }
}
