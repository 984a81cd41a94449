// Builds dist/ from nothing, so that no stale chunk survives.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'

rmSync('dist', { recursive: true, force: true })
for (const folder of ['', '/cli']) {
  const options = ['--transpile-only', '--no-cache', '--quiet', '--target', 'es2022', '--license', 'licenses.txt']
  execFileSync('ncc', ['build', `src${folder}/index.ts`, '--out', `dist${folder}`, ...options], { stdio: 'inherit' })
}
