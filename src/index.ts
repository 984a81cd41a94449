import { setSourceMapsSupport } from 'node:module'

// Source maps apply only to what is loaded after this call.
setSourceMapsSupport(true)
const { runStep, serveGateway, launchCodex } = await import('./main.ts')

const [role, ...args] = process.argv.slice(2)
if (role === 'serve') await serveGateway()
else if (role === 'launch') await launchCodex(args)
else await runStep({ isLocal: role === 'local' })
