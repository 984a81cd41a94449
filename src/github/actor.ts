import { Failure } from '../failure.ts'
import { absentOn, type GitHub, type Purpose } from './github.ts'

/** Who may start Codex besides those with write access. Logins are in lower case, and bots' have no `[bot]`. */
export interface ActorPolicy {
  users: string[]
  bots: string[]
}

/** Codex spends money and reads the repository, so a stranger's issue or comment must not start it. */
export async function admitActor(github: GitHub, { users, bots }: ActorPolicy): Promise<void> {
  const { actor, eventName, repository } = github.job
  const login = actor.toLowerCase()
  // The actor of a schedule is whoever last edited it, and started nothing.
  if (eventName === 'schedule' || users.includes('*') || users.includes(login)) return
  if (!actor)
    throw new Failure(
      'forbidden',
      'GITHUB_ACTOR is not set, so there is no telling who started this run. Outside a workflow, use the command-line tool.',
    )

  const purpose: Purpose = [`check the access of ${actor}`, 'metadata: read']
  const bot = login.replace(/\[bot\]$/, '')
  const { sender } = github.job.event
  // Copilot is a bot with no suffix, and a person can register the name of a bot that has one.
  let isBot = bot !== login || (sender?.login === actor && sender.type === 'Bot')
  if (!isBot && bots.includes(bot) && sender?.login !== actor) {
    isBot =
      (await github.get<{ type: string }>(purpose, `/users/${encodeURIComponent(actor)}`).catch(absentOn(404)))
        ?.type === 'Bot'
  }
  if (isBot) {
    if (bots.includes(bot)) return
    const remedy = bot === 'github-actions' ? '`allow-bots: true`' : `\`allow-bot-users: ${bot}\``
    throw new Failure('forbidden', `The bot ${actor} may not start Codex. To let it, set ${remedy}.`)
  }

  const path = `/repos/${repository}/collaborators/${encodeURIComponent(actor)}/permission`
  const permission = (await github.get<{ permission: string }>(purpose, path).catch(absentOn(404)))?.permission
  if (permission === 'admin' || permission === 'write') return
  throw new Failure(
    'forbidden',
    `${actor} has no write access to ${repository}, and so may not start Codex. To let them, add them to \`allow-users\`.`,
  )
}
