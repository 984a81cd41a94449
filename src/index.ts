import { setSourceMapsSupport } from 'node:module'

// Source maps apply only to what is loaded after this call.
setSourceMapsSupport(true)
import('./main.ts').then(({ runStep, serveGateway, launchCodex }) => {
  const [role, ...args] = process.argv.slice(2)
  if (role === 'serve') return serveGateway()
  return role === 'launch' ? launchCodex(args) : runStep({ isLocal: role === 'local' })
})
