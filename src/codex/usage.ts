import { formatNumber } from '../text/format.ts'

export interface Usage {
  input: number
  cachedInput: number
  output: number
  reasoningOutput: number
}

export const NO_USAGE: Usage = { input: 0, cachedInput: 0, output: 0, reasoningOutput: 0 }

export function addUsage(a: Usage, b: Usage, factor: 1 | -1 = 1): Usage {
  const sum = (kind: keyof Usage) => Math.max(a[kind] + factor * b[kind], 0)
  return {
    input: sum('input'),
    cachedInput: sum('cachedInput'),
    output: sum('output'),
    reasoningOutput: sum('reasoningOutput'),
  }
}

export function describeUsage({ input, cachedInput, output }: Usage): string {
  return `${formatNumber(input)} tokens in (${formatNumber(cachedInput)} cached), ${formatNumber(output)} out`
}
