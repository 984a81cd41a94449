/** Least severe first. */
export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const
export type Severity = (typeof SEVERITIES)[number]

export function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity)
}
