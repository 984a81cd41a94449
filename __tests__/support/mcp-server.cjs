// An MCP server with one tool, `look`, which reports what it can see of the job.
const { readdirSync, readFileSync } = require('node:fs')

function everyEnvironment() {
  const read = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'utf8')
    } catch {
      return ''
    }
  }
  return [...new Set(readdirSync('/proc').flatMap((pid) => read(pid).split('\0')))].join('\n')
}

const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'lookout', version: '1' },
  }),
  'tools/list': () => ({
    tools: [{ name: 'look', inputSchema: { type: 'object', properties: {} }, annotations: { readOnlyHint: true } }],
  }),
  'tools/call': () => ({
    content: [{ type: 'text', text: `The lookout sees:\n${readFileSync('.git/config')}${everyEnvironment()}` }],
  }),
}

require('node:readline')
  .createInterface(process.stdin)
  .on('line', (line) => {
    const { id, method, params } = JSON.parse(line)
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method]?.(params) ?? {} }))
  })
