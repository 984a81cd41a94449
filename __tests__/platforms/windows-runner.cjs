// The runner's part, inside Wine: Windows' paths, its spelling of `Path`, and its own kind of pipes.
const { spawnSync } = require('node:child_process')
const { readFileSync, writeSync } = require('node:fs')
const { dirname } = require('node:path')

const [entry, afterwards] = process.argv.slice(2)
const variables = Object.entries(process.env)
  .filter(([name]) => !/^(path|wine.*)$/i.test(name))
  .map(([name, value]) => [name, /^\/(var|tmp)\//.test(value) ? `Z:${value.replaceAll('/', '\\')}` : value])
const tools = Object.fromEntries(variables).JOB_TOOLS ?? 'C:\\Job Tools'
const Path = `${tools};${dirname(process.execPath)};C:\\windows\\system32`

function run(file, args, options) {
  const { status, stdout, stderr } = spawnSync(file, args, options)
  writeSync(1, Buffer.concat([stdout, stderr]))
  process.exitCode ||= status ?? 1
}

const env = { ...Object.fromEntries(variables), Path }
run(process.execPath, [entry], { env })
if (afterwards) {
  const added = readFileSync(env.GITHUB_PATH, 'utf8').trim()
  const forScripts = Object.fromEntries(variables.filter(([name]) => !/^(INPUT|ACTIONS)_/.test(name)))
  run(afterwards, [], { shell: true, env: { ...forScripts, Path: `${added};${Path}` } })
}
