import { pathAndParents } from '../files/paths.ts'

export type Mount =
  /** The host's own path. An `overlay` takes writes and throws them away. */
  | { kind: 'read-only' | 'writable' | 'overlay'; path: string }
  /** A writable folder of the host's, shown in place of another. */
  | { kind: 'bind'; path: string; source: string }
  /** A private folder that starts empty, or the jail's own devices or processes. */
  | { kind: 'tmpfs' | 'dev' | 'proc'; path: string }
  /** A link, which resolves inside the jail. A mount of it would resolve on the host, past every mask. */
  | { kind: 'link'; path: string; target: string }
  /** Hides a file behind `replacement`, or a folder behind an empty one. No other mount can bring it back. */
  | { kind: 'mask'; path: string; replacement?: string }

const depth = (path: string) => pathAndParents(path).length

export function mountArguments(mounts: readonly Mount[]): string[] {
  return resolveMounts(mounts).flatMap(argumentsFor)
}

export function describeMounts(mounts: readonly Mount[]): string {
  return resolveMounts(mounts)
    .map(({ kind, path }) => `${kind} ${path}`)
    .join('\n')
}

/** The mounts in the order to make them. A deeper path wins, and on the same path the later mount does. */
function resolveMounts(mounts: readonly Mount[]): Mount[] {
  const masks = new Map(mounts.filter(({ kind }) => kind === 'mask').map((mask) => [mask.path, mask]))
  const unmasked = mounts.filter((mount) =>
    pathAndParents(mount.path).every((path) => (masks.get(path) ?? mount) === mount),
  )
  const byPath = new Map(unmasked.map((mount) => [mount.path, mount]))
  // Renaming a writable parent would let a protected path be made anew. A mount point can't be renamed, so make each one.
  for (const { path } of [...byPath.values()]) {
    const [, ...parents] = pathAndParents(path)
    const nearest = parents.findIndex((parent) => byPath.has(parent))
    if (byPath.get(parents[nearest] ?? '')?.kind !== 'writable') continue
    for (const parent of parents.slice(0, nearest)) byPath.set(parent, { kind: 'writable', path: parent })
  }
  return [...byPath.values()].sort((a, b) => depth(a.path) - depth(b.path))
}

function argumentsFor(mount: Mount): string[] {
  const { path } = mount
  switch (mount.kind) {
    case 'read-only':
      return ['--ro-bind-try', path, path]
    case 'writable':
      return ['--bind-try', path, path]
    case 'overlay':
      return ['--overlay-src', path, '--tmp-overlay', path]
    case 'tmpfs':
      return ['--tmpfs', path]
    case 'bind':
      return ['--bind', mount.source, path]
    case 'link':
      return ['--symlink', mount.target, path]
    case 'mask':
      return mount.replacement ? ['--ro-bind', mount.replacement, path] : ['--tmpfs', path]
    case 'dev':
    case 'proc':
      return [`--${mount.kind}`, path]
  }
}
