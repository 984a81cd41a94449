import { blocks, codeBlock, inlineCode } from '../markdown/build.ts'
import { formatList } from '../text/format.ts'
import { type AllowedHost, formatAllowedHost } from './network/allowlist.ts'

export const GIT_LOGIN_NOTICE =
  'Git could not log in to a remote, because the jail hides the job’s git credentials. Fetch what Codex needs in an earlier step, and use `mode: open-pr` to push. To hand the credentials over, name their file in `pass-files`: for those of actions/checkout, `.git/config`.'

export const SHARED_PROC_NOTICE =
  'This container masks `/proc`, so the jail shows the job’s other processes and their command lines. `docs/runners.md` says what still holds, and how to get the whole jail.'

export const NO_JAIL_NOTICE =
  'This machine has no user namespaces, so there is no jail. Codex runs as `codex-user`, with the network and every file that all users may read. `docs/runners.md` says what still holds.'

export function refusalNotice(allowlist: readonly AllowedHost[], refused: string[]): string | false {
  if (refused.length === 0) return false
  // In quotes, since YAML gives `*` and `[` a meaning.
  const line = `network: '${[...allowlist.map(formatAllowedHost), ...refused].join(', ')}'`
  const names = formatList(refused.map((entry) => inlineCode(entry)))
  return blocks(
    `The jail refused connections to ${names}. The agent chose those, so allow only the ones that you trust:`,
    codeBlock(line, 'yaml'),
  )
}
