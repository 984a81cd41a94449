import type { Actor, Trigger } from '../actions/trigger.ts'
import { Failure } from '../failure.ts'
import { type GitHub, ignoreStatus, type Operation } from './github.ts'
import { hasWriteAccess } from './queries.ts'

/** Who may start Codex besides those with write access. Logins are in lower case, and bots' have no `[bot]`. */
export interface AllowedActors {
  users: string[]
  bots: string[]
}

const checking = (login: string): Operation => [`check the access of ${login}`, 'metadata: read']

/** Codex spends money and reads the repository, so a stranger's issue or comment must not start it. */
export async function authoriseActor(
  github: GitHub,
  { actor, eventName }: Trigger,
  { users, bots }: AllowedActors,
): Promise<void> {
  const { login } = actor
  // The actor of a schedule is whoever last edited it, and started nothing.
  if (eventName === 'schedule' || users.includes('*') || users.includes(login.toLowerCase())) return
  if (!login)
    throw new Failure(
      'forbidden',
      'GITHUB_ACTOR is not set, so there is no telling who started this run. Outside a workflow, use the command-line tool.',
    )

  const bot = login.toLowerCase().replace(/\[bot\]$/, '')
  if (await isBot(github, actor, { lookUp: bots.includes(bot) })) {
    if (bots.includes(bot)) return
    const remedy = bot === 'github-actions' ? '`allow-bots: true`' : `\`allow-bot-users: ${bot}\``
    throw new Failure('forbidden', `The bot ${login} may not start Codex. To let it, set ${remedy}.`)
  }

  if (await hasWriteAccess(github, login)) return
  throw new Failure(
    'forbidden',
    `${login} has no write access to ${github.repository.fullName}, and so may not start Codex. To let them, add them to \`allow-users\`.`,
  )
}

/** The login alone does not tell: Copilot is a bot with no suffix, and a person can register a bot's name without its suffix. */
async function isBot(github: GitHub, { login, isBot }: Actor, { lookUp }: { lookUp: boolean }): Promise<boolean> {
  if (/\[bot\]$/i.test(login)) return true
  if (isBot !== undefined || !lookUp) return isBot === true
  const user = await github
    .call(checking(login), ({ rest }) => rest.users.getByUsername({ username: login }))
    .catch(ignoreStatus(404))
  return user?.data.type === 'Bot'
}
