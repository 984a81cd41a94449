import { setSourceMapsSupport } from 'node:module'

// Source maps apply only to what is loaded after this call.
setSourceMapsSupport(true)
const [role, ...args] = process.argv.slice(2)
if (role === 'serve') import('./modes/on-demand.ts').then(({ serveGateway }) => serveGateway())
else if (role === 'launch') import('./modes/on-demand.ts').then(({ launchCodex }) => launchCodex(args))
else import('./main.ts').then(({ runStep }) => runStep({ isLocal: role === 'local' }))
