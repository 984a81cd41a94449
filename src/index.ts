import { setSourceMapsSupport } from 'node:module'
import { restartWithCleanEnvironment } from './process/restart.ts'

const [role, ...args] = process.argv.slice(2)
const isHelper = role === 'serve' || role === 'launch'

// The restart runs this file again, so the rest is loaded after it.
if (!isHelper) restartWithCleanEnvironment()
setSourceMapsSupport(true)
const { runStep, serveGateway, launchCodex } = await import('./main.ts')

if (role === 'serve') await serveGateway()
else if (role === 'launch') await launchCodex(args)
else await runStep({ isLocal: role === 'local' })
