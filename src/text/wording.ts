/** 1234567 as 1,234,567. `toLocaleString` would load ICU's data, which takes 10 ms. */
export function number(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? '' : 's'}`
}

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000)
  if (seconds < 60) return `${(milliseconds / 1000).toFixed(1)} s`
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`
}

/** The first few items, and how many more there are. */
export function some(items: readonly string[], most = 10): string {
  const shown = items.slice(0, most).join(', ')
  return items.length > most ? `${shown} and ${number(items.length - most)} more` : shown
}

/** At most `length` UTF-16 units, with no character split. */
export function clip(text: string, length: number): string {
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
