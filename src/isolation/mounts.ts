import { readlinkSync } from 'node:fs'
import { Failure } from '../failure.ts'
import type { Entry } from '../files/listing.ts'
import { pathAndParents } from '../files/paths.ts'
import { formatNumber } from '../text/format.ts'
import type { Layer } from './overlays.ts'

export type Mount =
  /** The host's own path. */
  | { kind: 'read-only' | 'writable'; path: string }
  /** The host's folder, with writes going to a layer. They are thrown away, unless it `keepsWrites`. */
  | { kind: 'overlay'; path: string; keepsWrites?: boolean; isInMemory?: boolean; startsEmpty?: boolean }
  /** A writable folder of the host's, shown in place of another. */
  | { kind: 'bind'; path: string; source: string }
  /** A private folder that starts empty, or the jail's own devices or processes. */
  | { kind: 'tmpfs' | 'dev' | 'proc'; path: string }
  /** A read-only folder that holds nothing but the mounts below it. */
  | { kind: 'fixed'; path: string }
  /** A link, which resolves inside the jail. A mount of it would resolve on the host, past every mask. */
  | { kind: 'link'; path: string; target: string }
  /** Hides a file behind `replacement`, or a folder behind an empty one. No other mount can bring it back.
   * With an open `descriptor` of the file, it is found again after a rename. */
  | { kind: 'mask'; path: string; replacement?: string; descriptor?: number }
  /** A mask that is needed only where the host's own socket shows. Through an overlay, none can be reached. */
  | { kind: 'socket'; path: string; replacement: string }

/** An entry of a folder that is shown in pieces. */
export function showEntry(entry: Entry): Mount {
  const { path } = entry
  return entry.isSymbolicLink() ? { kind: 'link', path, target: readlinkSync(path) } : { kind: 'read-only', path }
}

/** bwrap takes 9,000 arguments, and a mount needs three. */
const MAX_MOUNTS = 2_500

const depth = (path: string) => (path === '/' ? 0 : path.split('/').length)

/** Without a `layer`, overlays keep their writes in memory. */
export function mountArguments(mounts: readonly Mount[], layer?: Layer): string[] {
  const resolved = resolveMounts(mounts)
  if (resolved.length > MAX_MOUNTS)
    throw new Failure(
      'too-large',
      `The jail would need ${formatNumber(resolved.length)} mounts, and the limit is ${formatNumber(MAX_MOUNTS)}. Each nested repository takes two, and each hidden credential one. Move those that Codex does not need out of the workspace.`,
    )
  return [
    ...resolved.flatMap((mount) => argumentsFor(mount, layer)),
    // Last, since the mount points below it have to be made first.
    ...resolved.flatMap(({ kind, path }) => (kind === 'fixed' ? ['--remount-ro', path] : [])),
  ]
}

export function describeMounts(mounts: readonly Mount[]): string {
  return resolveMounts(mounts)
    .map(({ kind, path }) => `${kind} ${path}`)
    .join('\n')
}

/** The mounts in the order to make them. A deeper path wins, and on the same path the later mount does. */
export function resolveMounts(mounts: readonly Mount[]): Mount[] {
  const masks = new Map(mounts.filter(({ kind }) => kind === 'mask').map((mask) => [mask.path, mask]))
  const unmasked = mounts.filter((mount) =>
    pathAndParents(mount.path).every((path) => (masks.get(path) ?? mount) === mount),
  )
  const byPath = new Map(unmasked.map((mount) => [mount.path, mount]))
  for (const mount of [...byPath.values()]) {
    const { kind, path } = mount
    if (kind === 'mask' && mount.descriptor !== undefined) continue
    const [, ...parents] = pathAndParents(path)
    const nearest = parents.findIndex((parent) => byPath.has(parent))
    const outer = byPath.get(parents[nearest] ?? '')?.kind
    if (kind === 'socket' && outer !== 'writable' && outer !== 'read-only') byPath.delete(path)
    // Renaming a writable parent would let a protected path be made anew. A mount point can't be renamed, so make each one.
    if (outer === 'writable')
      for (const parent of parents.slice(0, nearest)) byPath.set(parent, { kind: 'writable', path: parent })
  }
  return [...byPath.values()].sort((a, b) => depth(a.path) - depth(b.path))
}

function argumentsFor(mount: Mount, layer: Layer | undefined): string[] {
  const { path } = mount
  switch (mount.kind) {
    case 'read-only':
      return ['--ro-bind-try', path, path]
    case 'writable':
      return ['--bind-try', path, path]
    case 'overlay': {
      if (mount.startsEmpty) return layer ? ['--bind', layer.upper(path), path] : ['--tmpfs', path]
      const writes = layer && !mount.isInMemory ? ['--overlay', layer.upper(path), layer.work(path)] : ['--tmp-overlay']
      return ['--overlay-src', path, ...writes, path]
    }
    case 'tmpfs':
    case 'fixed':
      return ['--tmpfs', path]
    case 'bind':
      return ['--bind', mount.source, path]
    case 'link':
      return ['--symlink', mount.target, path]
    case 'mask':
    case 'socket':
      return mount.replacement ? ['--ro-bind', mount.replacement, path] : ['--tmpfs', path]
    case 'dev':
    case 'proc':
      return [`--${mount.kind}`, path]
  }
}
