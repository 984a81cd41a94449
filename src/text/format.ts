/** 1234567 as 1,234,567. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function pluralise(value: number, noun: string): string {
  return `${formatNumber(value)} ${noun}${value === 1 ? '' : 's'}`
}

export function formatDuration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000)
  if (seconds < 60) return `${(milliseconds / 1000).toFixed(1)} s`
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`
}

/** The first few items, and how many more there are. */
export function formatList(items: readonly string[], max = 10): string {
  const shown = items.slice(0, max).join(', ')
  return items.length > max ? `${shown} and ${formatNumber(items.length - max)} more` : shown
}

/** At most `length` UTF-16 units, with no character split. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text
  // A plain slice would keep the whole of a large string alive.
  return Buffer.from(`${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`).toString()
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7)
}
