// How a model calls tools: through JavaScript if the request offers `exec` (code mode), and directly if not.

let calls = 0

const customCall = (name, input) => ({ type: 'custom_tool_call', name, call_id: `call-${calls++}`, input })

export const functionCall = (name, args, namespace) => ({
  type: 'function_call',
  namespace,
  name,
  call_id: `call-${calls++}`,
  arguments: JSON.stringify(args),
})

/** A call in both forms. Each is made anew, as a step can be played many times and a call's id must not repeat. */
const toolCall = (source, direct) => ({ type: 'tool_call', source, direct })

/** Code mode waits for the command to end, unless `yield_time_ms` says when to leave it running. */
export function run(cmd, options = {}) {
  const args = { cmd, yield_time_ms: 30_000, ...options }
  const poll = `while (result.session_id !== undefined) {
  result = await tools.write_stdin({ session_id: result.session_id })
  text(result.output)
}`
  const source = `let result = await tools.exec_command(${JSON.stringify(args)})
text(result.output)
${options.yield_time_ms === undefined ? poll : ''}`
  return toolCall(source, () => functionCall('exec_command', args))
}

export function applyPatch(body) {
  const patch = `*** Begin Patch\n${body}\n*** End Patch`
  return toolCall(`text(await tools.apply_patch(${JSON.stringify(patch)}))`, () => customCall('apply_patch', patch))
}

export const callMcp = (namespace, name, args = {}) =>
  toolCall(`text(await tools.${namespace}__${name}(${JSON.stringify(args)}))`, () =>
    functionCall(name, args, namespace),
  )

/** With no code mode, the API searches by itself and the call is only a record of that. */
export const search = (q) =>
  toolCall(`text(await tools.web__run(${JSON.stringify({ search_query: [{ q }] })}))`, () => ({
    type: 'web_search_call',
    status: 'completed',
    action: { type: 'search', query: q },
  }))

export const isToolCall = ({ type }) => type === 'tool_call'

/** Some models get their tools as an input item, and in namespaces. */
function offersCodeMode({ tools = [], input }) {
  const offered = [...tools, ...input.flatMap((item) => (item.type === 'additional_tools' ? item.tools : []))]
  return offered.flatMap((tool) => tool.tools ?? tool).some(({ type, name }) => type === 'custom' && name === 'exec')
}

export const asItem = ({ source, direct }, body) => (offersCodeMode(body) ? customCall('exec', source) : direct())

const isOutput = ({ type }) => type?.endsWith('_call_output')
const textOf = ({ output }) => (typeof output === 'string' ? output : output.map(({ text }) => text ?? '').join(''))
const runningCell = (item) => /^Script running with cell ID (\S+)/.exec(textOf(item))?.[1]

/** A `wait` call for each script that has just yielded. */
export function waitsFor({ input }) {
  const latest = input.slice(input.findLastIndex(({ type }) => type?.endsWith('_call')) + 1)
  return latest
    .filter(isOutput)
    .map(runningCell)
    .filter(Boolean)
    .map((cell_id) => functionCall('wait', { cell_id }))
}

/** What each call printed, without Codex's header. What a `wait` brings belongs to the call that it waited for. */
export function outputsIn({ input }) {
  const waits = input.filter(({ type, name }) => type === 'function_call' && name === 'wait')
  const cells = new Map(waits.map((wait) => [wait.call_id, JSON.parse(wait.arguments).cell_id]))
  const outputs = []
  for (const item of input.filter(isOutput)) {
    const printed = textOf(item).replace(/^[\s\S]*?\nOutput:\n/, '')
    const waitedFor = cells.has(item.call_id) && outputs.findLast(({ cell }) => cell === cells.get(item.call_id))
    if (waitedFor) waitedFor.printed += printed
    else outputs.push({ cell: runningCell(item), printed })
  }
  return outputs.map(({ printed }) => printed)
}
