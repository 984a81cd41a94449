// Apart from the policy, whose secret scanner is slow to load.
import { count, number } from '../text/wording.ts'

const MOST_FILES = 10_000
export const MOST_BYTES = 100_000_000

export function tooManyFiles(files: number): string | undefined {
  return files > MOST_FILES ? `It changes ${count(files, 'file')}, and the limit is ${number(MOST_FILES)}.` : undefined
}
