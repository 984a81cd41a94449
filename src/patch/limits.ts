// Apart from the policy, whose secret scanner is slow to load.

export const MOST_FILES = 10_000
export const MOST_BYTES = 100_000_000
