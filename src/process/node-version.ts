import { Failure } from '../failure.ts'

/** 24.8 is the oldest that has been tried. Before 24.5, Node would ignore the proxy without a word. */
export function requireSupportedNode(isLocal: boolean, version = process.versions.node): void {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  if (major > 24 || (major === 24 && minor >= 8)) return
  const remedy = isLocal ? 'Install a newer one.' : 'The runner brings its own, so update the runner to 2.332 or later.'
  throw new Failure('invalid-input', `Node 24.8 or later is needed, and this is ${version}. ${remedy}`)
}
