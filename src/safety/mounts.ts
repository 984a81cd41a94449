import { lineage } from '../runner/paths.ts'

export type Mount =
  /** The host's own path. `disposable` takes writes and throws them away. */
  | { kind: 'read-only' | 'writable' | 'disposable'; path: string }
  /** A writable folder of the host's, shown in place of another. */
  | { kind: 'substitute'; path: string; source: string }
  /** A private folder that starts empty, or the jail's own devices or processes. */
  | { kind: 'empty' | 'dev' | 'proc'; path: string }
  /** A link, which resolves inside the jail. A mount of it would resolve on the host, past every cover. */
  | { kind: 'link'; path: string; target: string }
  /** Hides a file behind `standIn`, or a folder behind an empty one. No other mount can bring it back. */
  | { kind: 'cover'; path: string; standIn?: string }

const depth = (path: string) => lineage(path).length

/** bwrap's arguments for the mounts. A deeper path wins, and on the same path the later mount does. */
export function mountArguments(mounts: readonly Mount[]): string[] {
  const covers = new Map(mounts.filter(({ kind }) => kind === 'cover').map((cover) => [cover.path, cover]))
  const uncovered = mounts.filter((mount) => lineage(mount.path).every((path) => (covers.get(path) ?? mount) === mount))
  const byPath = new Map(uncovered.map((mount) => [mount.path, mount]))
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
      return ['--ro-bind-try', path, path]
    case 'writable':
      return ['--bind-try', path, path]
    case 'disposable':
      return ['--overlay-src', path, '--tmp-overlay', path]
    case 'empty':
      return ['--tmpfs', path]
    case 'substitute':
      return ['--bind', mount.source, path]
    case 'link':
      return ['--symlink', mount.target, path]
    case 'cover':
      return mount.standIn ? ['--ro-bind', mount.standIn, path] : ['--tmpfs', path]
    case 'dev':
    case 'proc':
      return [`--${mount.kind}`, path]
  }
}
