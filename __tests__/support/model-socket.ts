import { WebSocketServer } from 'ws'
import { onCleanUp } from './cleanup.ts'

// The model's WebSocket. A call on it looks to the script like one over HTTP, with the whole history in its body.

/** Stands for an HTTP response. What is written to it goes out as the API's messages would. */
function responseOn(socket, req, onEvent) {
  let head = { status: 200 }
  const response = {
    req,
    writeHead(status, headers) {
      head = { status, headers }
      return response
    },
    write(text, done) {
      const data = /^data: (.*)$/m.exec(text)[1]
      onEvent(JSON.parse(data))
      socket.send(data, done)
    },
    end(text) {
      if (head.status === 200) return
      const error = text.startsWith('{') ? JSON.parse(text).error : { message: text }
      socket.send(JSON.stringify({ type: 'error', ...head, error }))
    },
    destroy: () => socket.terminate(),
  }
  return response
}

/** Has `server` take sockets for `model`. */
export function acceptSockets(model, server) {
  const sockets = new WebSocketServer({ noServer: true, perMessageDeflate: true })
  sockets.on('headers', (lines) => lines.push('x-request-id: req_socket'))
  server.on('upgrade', (request, connection, head) => {
    onCleanUp(() => connection.destroy())
    connection.on('error', () => {})
    model.handshakes.push({ url: request.url, headers: request.headers })
    const status = model.refuseSocket()
    if (status) return connection.end(`HTTP/1.1 ${status} No\r\ncontent-length: 0\r\n\r\n`)
    sockets.handleUpgrade(request, connection, head, (socket) => converse(model, socket, request))
  })
}

/** As with the API, only a socket's last completed response can be continued. */
function converse(model, socket, { url, headers }) {
  let last
  socket.on('error', () => {})
  socket.on('message', (sent) => {
    const message = JSON.parse(sent)
    if (message.type === 'response.interrupt') return model.onInterrupt()
    const previous = message.previous_response_id
    const earlier = previous === undefined ? [] : previous === last?.id && last.history
    last = undefined
    if (!earlier) {
      const error = { code: 'previous_response_not_found', message: 'No such response' }
      return socket.send(JSON.stringify({ type: 'error', status: 400, error }))
    }
    const history = [...earlier, ...message.input]
    const body = Buffer.from(JSON.stringify({ ...message, input: history }))
    const request = { method: 'POST', url, headers, body, sent, isWarmUp: message.generate === false }
    const remember = ({ type, item, response }) => {
      if (type === 'response.output_item.done') history.push(item)
      if (type === 'response.completed') last = { id: response.id, history }
    }
    model.handle(request, responseOn(socket, request, remember))
  })
}
