import { neverAnswer, note, reject, sendEvents } from './model.ts'

// Ways for a call to the model to go wrong, as steps of its script. Each works over HTTP and on a socket.

const CREATED = { type: 'response.created', response: { id: 'lost' } }
const NOTED = { type: 'response.output_item.done', item: note('Half way.') }

export const reset = (_, response) => void response.destroy()

export const failing = (code, message, { before = [], usage } = {}) => {
  const failed = { type: 'response.failed', response: { id: 'lost', error: { code, message }, usage } }
  return (_, response) => sendEvents(response, [CREATED, ...before, failed])
}

/** Sends a note, and does `next` once that is out. */
const afterNote = (next) => (request, response) => {
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.write(`data: ${JSON.stringify(CREATED)}\n\n`)
  response.write(`data: ${JSON.stringify(NOTED)}\n\n`, () => next(request, response))
}

export const FAULTS = {
  'a reset': reset,
  'a reset in mid-reply': afterNote(reset),
  'a 503': reject(503, { message: 'Busy' }),
  'a 429': reject(429, { message: 'Slow down' }, { 'retry-after-ms': '120' }),
  'an overloaded server': failing('server_is_overloaded', 'Busy'),
  'a rate limit in mid-reply': failing('rate_limit_exceeded', 'Please try again in 1.5s.', { before: [NOTED] }),
  'a 401': reject(401, { message: 'Who?' }),
  'a 404': reject(404, { message: 'Where?' }),
  'a 409': reject(409, { message: 'Conflict' }),
  'an HTML 403': (_, response) => void response.writeHead(403, { 'content-type': 'text/html' }).end('<h1>No</h1>'),
}

export const STALLS = { 'no headers': neverAnswer, 'silence in mid-reply': afterNote(neverAnswer) }
