import { formatNumber, pluralise } from '../text/format.ts'

const MAX_FILES = 10_000
export const MAX_BYTES = 100_000_000

export function tooManyFiles(files: number): string | undefined {
  return files > MAX_FILES
    ? `It changes ${pluralise(files, 'file')}, and the limit is ${formatNumber(MAX_FILES)}.`
    : undefined
}
