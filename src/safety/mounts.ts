import { lineage } from '../runner/paths.ts'

export type Mount =
  /** The host's own path, or `source` in its place. */
  | { kind: 'read-only'; path: string; source?: string }
  /** The host's own path. */
  | { kind: 'writable'; path: string }
  /** The host's files, with writes thrown away. */
  | { kind: 'disposable'; path: string }
  /** A private folder that starts empty. */
  | { kind: 'empty'; path: string }
  /** The jail's own devices or processes. */
  | { kind: 'dev' | 'proc'; path: string }

const depth = (path: string) => lineage(path).length

/** bwrap's arguments for the mounts. A deeper path wins, and on the same path the later mount does. */
export function mountArguments(mounts: readonly Mount[]): string[] {
  const byPath = new Map(mounts.map((mount) => [mount.path, mount]))
  // A mount point can't be renamed. Without this, moving a writable parent aside would free a path for a forgery.
  for (const { path } of [...byPath.values()]) {
    const [, ...parents] = lineage(path)
    const nearest = parents.findIndex((parent) => byPath.has(parent))
    if (byPath.get(parents[nearest] ?? '')?.kind !== 'writable') continue
    for (const parent of parents.slice(0, nearest)) byPath.set(parent, { kind: 'writable', path: parent })
  }
  return [...byPath.values()].sort((a, b) => depth(a.path) - depth(b.path)).flatMap(argumentsFor)
}

function argumentsFor(mount: Mount): string[] {
  const { path } = mount
  switch (mount.kind) {
    case 'read-only':
      return ['--ro-bind-try', mount.source ?? path, path]
    case 'writable':
      return ['--bind-try', path, path]
    case 'disposable':
      return ['--overlay-src', path, '--tmp-overlay', path]
    case 'empty':
      return ['--tmpfs', path]
    case 'dev':
    case 'proc':
      return [`--${mount.kind}`, path]
  }
}
