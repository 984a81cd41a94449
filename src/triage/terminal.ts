import { blocks } from '../markdown/build.ts'
import type { Verdict } from './verdict.ts'

export function verdictForTerminal({ labels, duplicate_of, reply }: Verdict): string {
  const duplicate = duplicate_of === null ? '' : `\nPossible duplicate: #${duplicate_of}`
  return blocks(`Labels: ${labels.join(', ') || 'none'}${duplicate}`, reply.trim())
}
