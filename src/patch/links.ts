import { posix } from 'node:path'
import { readBlobs } from '../git/blobs.ts'
import { decodeBytes, type Git } from '../git/git.ts'
import { type Change, LINK } from '../git/objects.ts'
import { linksIn } from '../git/trees.ts'

/** As many as Linux follows. */
const MAX_HOPS = 40

/** A `..` after a name is refused too, since that name could be another link. */
export function linkEscapes(path: string, target: string): boolean {
  const steps = target.split(/[/\\]/).filter((step) => step !== '.' && step !== '')
  const ups = steps.lastIndexOf('..') + 1
  const isPlain = steps.slice(0, ups).every((step) => step === '..')
  return (
    /^([/\\]|[a-z]:)/i.test(target) ||
    !isPlain ||
    ups >= path.split('/').length ||
    steps.some((step) => step.toLowerCase() === '.git')
  )
}

export async function escapingLinks(git: Git, changes: Change[]): Promise<string[]> {
  const links = changes.filter(({ newMode }) => newMode === LINK)
  const targets = await readBlobs(
    git,
    links.map(({ newId }) => newId),
  )
  return links.flatMap(({ path }, index) => (linkEscapes(path, targets[index] ?? '') ? decodeBytes(path) : []))
}

/** Where the protected links of `tree` lead, and the links on the way. A change there changes what is protected. */
export async function pathsBehindLinks(
  git: Git,
  tree: string,
  isProtected: (path: string) => boolean,
  mayLackBlobs: boolean,
): Promise<string[]> {
  const links = new Map((await linksIn(git, tree)).map(({ path, id }) => [decodeBytes(path), id]))
  const reached = new Set<string>()

  async function follow(path: string): Promise<string> {
    const steps = path.split('/')
    let current = '.'
    for (let hops = 0; steps.length > 0 && hops < MAX_HOPS; ) {
      const next = posix.join(current, steps.shift() ?? '')
      const id = links.get(next)
      if (id) {
        hops++
        reached.add(next)
        steps.unshift(...decodeBytes((await readBlobs(git, [id])).join()).split('/'))
      } else current = next
    }
    return steps.length === 0 ? current : path
  }

  const starts = new Set([...links.keys()].filter(isProtected))
  for (const start of starts) {
    // A sparse checkout has no blobs for what it leaves out. `open-pr` fetches them.
    const target = await follow(start).catch((error) => (mayLackBlobs ? start : Promise.reject(error)))
    reached.add(target)
    for (const path of links.keys()) if (path.startsWith(`${target}/`)) starts.add(path)
  }
  return [...reached]
}
