// Each runs a command line in namespaces of its own, so the machine stays as it is.
import { join } from 'node:path'
import { CACHE } from '../support/codex.ts'

export const PLATFORMS = join(CACHE, 'platforms')
export const DEBIAN = join(PLATFORMS, 'debian')
export const WINE_PREFIX = join(PLATFORMS, 'wine')

// Node for Windows can't write to the sockets that Node for Linux gives a child, so its output goes through `cat`.
const WINE = `
  mount --bind "$1/usr" /usr
  export WINEPREFIX=$2 WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= XDG_RUNTIME_DIR=/tmp LANG=C.UTF-8
  /usr/lib/wine/wine64 "\${@:3}" > >(cat) 2>&1
  code=$?
  /usr/lib/wine/wineserver -k
  /usr/lib/wine/wineserver -w
  exit $code`

const shell = (namespaces, script) => ['unshare', ...namespaces, 'bash', '--norc', '-c', script, 'emulator']

export const inWine = (argv, prefix = WINE_PREFIX) => [...shell(['--mount'], WINE), DEBIAN, prefix, ...argv]

/** The start of an ELF file for arm64, and which of its bits count. */
const MAGIC = String.raw`\x7fELF\x02\x01\x01${'\\x00'.repeat(9)}\x02\x00\xb7\x00`
const MASK = String.raw`${'\\xff'.repeat(7)}\x00${'\\xff'.repeat(8)}\xfe\xff\xff\xff`

// From Linux 6.7, a user namespace has a binfmt_misc of its own. Before, the mount fails.
const QEMU = `
  set -e
  mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
  printf %s ':arm64:M::${MAGIC}:${MASK}:'"$1/usr/bin/qemu-aarch64:F" > /proc/sys/fs/binfmt_misc/register
  mount -t overlay -o "lowerdir=$1/usr/aarch64-linux-gnu/lib:/usr/lib" none /usr/lib
  exec "\${@:2}"`

export const underQemu = (argv) => [...shell(['--map-root-user', '--mount'], QEMU), DEBIAN, ...argv]
