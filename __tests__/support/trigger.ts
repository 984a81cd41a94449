import { readJob } from '../../src/actions/job.ts'
import { parseTrigger } from '../../src/actions/trigger.ts'

/** The trigger of a run in acme/widgets with this event. */
export function triggerOf(payload, variables = {}) {
  const env = { GITHUB_REPOSITORY: 'acme/widgets', GITHUB_ACTOR: 'maintainer', ...variables }
  return parseTrigger(payload, env, readJob(env, { isLocal: false }))
}
