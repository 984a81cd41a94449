import { restartWithCleanEnvironment } from './safety/clean-process.ts'

// This file runs twice, so everything else loads after the restart.
const [role, ...args] = process.argv.slice(2)

if (role === 'serve') {
  await (await import('./setup/daemon.ts')).serve()
} else if (role === 'launch') {
  await (await import('./setup/launcher.ts')).launch(args)
} else {
  restartWithCleanEnvironment()
  await (await import('./main.ts')).main({ local: role === 'local' })
}
