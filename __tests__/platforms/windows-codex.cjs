// A stand-in for `codex exec`. It sends its prompt, arguments and variables through the gateway, and gives the model's
// reply as its answer. For the prompt "Hang." it starts a process and never ends.
const { spawn } = require('node:child_process')
const { readFileSync, writeFileSync } = require('node:fs')

const emit = (event) => writeFileSync(1, `${JSON.stringify(event)}\n`)

async function main() {
  const args = process.argv.slice(2)
  const prompt = readFileSync(0, 'utf8')
  if (prompt.includes('Hang.')) {
    const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { detached: true })
    return writeFileSync('child.pid', String(child.pid))
  }
  const reply = await fetch(`${/http:\/\/127\.0\.0\.1:\d+\/v1/.exec(args)}/responses`, {
    method: 'POST',
    headers: { authorization: `Bearer ${process.env.CODEX_API_KEY}` },
    body: JSON.stringify({ input: [{ role: 'user', content: [{ text: prompt }] }], args, env: process.env }),
  })
  const { item } = JSON.parse(/^data: (.*output_item\.done.*)/m.exec(await reply.text())[1])
  emit({ type: 'item.completed', item: { type: 'agent_message', text: item.content[0].text } })
  emit({ type: 'turn.completed' })
}

main()
