import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { getCACertificates } from 'node:tls'
import { Failure, messageOf } from '../failure.ts'
import { childEnvironment } from '../secrets/environment.ts'
import { secrets } from '../secrets/redactor.ts'
import { decodeBytes, Git } from './git.ts'

const TRUST_SETTINGS = ['sslcainfo', 'sslcapath', 'sslbackend', 'schannelusesslcainfo']
const CERTIFICATE = /-----BEGIN (TRUSTED )?CERTIFICATE-----[^-]+-----END \1CERTIFICATE-----/g

/**
 * Lines of config by which the repository in `folder`, which reads none of the user's config, trusts the CAs that
 * the user's git and Node do for `url`.
 */
export async function trustConfig(url: string, folder: string, signal: AbortSignal): Promise<string[]> {
  const env = { ...childEnvironment(process.env, [], secrets).env, GIT_DIR: folder }
  const usersGit = new Git({ cwd: folder, env, signal })
  const settings = new Map<string, string>()
  const lookUps = TRUST_SETTINGS.map(async (name) => {
    const type = name.startsWith('sslca') ? ['--type=path'] : []
    const { stdout } = await usersGit.attempt(['config', ...type, '--get-urlmatch', `http.${name}`, url])
    if (stdout.trim()) settings.set(name, decodeBytes(stdout.trim()))
  })
  await Promise.all(lookUps)

  const caFile = process.env.GIT_SSL_CAINFO || settings.get('sslcainfo')
  // Read now even if it is used as it is, since git would not name the setting. Windows' own TLS needs no file.
  const own = caFile && settings.get('sslbackend') !== 'schannel' ? certificatesIn(caFile) : undefined
  const extra = getCACertificates('extra')
  if (extra.length > 0) {
    // Node adds these to its CAs, while git's file takes the place of all others.
    const usual = own ?? [...getCACertificates('system'), ...getCACertificates('bundled')]
    const bundle = join(folder, 'ca-bundle.pem')
    writeFileSync(bundle, [...usual, ...extra].join('\n'))
    settings.set('sslcainfo', bundle)
  } else if (caFile) settings.set('sslcainfo', caFile)

  return ['[http]', ...[...settings].map(([name, value]) => `${name} = ${JSON.stringify(value)}`)]
}

/** Without any key that the file also holds, since the agent can read a review's repository. */
function certificatesIn(file: string): string[] {
  try {
    return readFileSync(file, 'latin1').match(CERTIFICATE) ?? []
  } catch (error) {
    throw new Failure(
      'invalid-input',
      `Git’s CA file can’t be read (${messageOf(error)}). Correct \`http.sslCAInfo\` or \`GIT_SSL_CAINFO\`.`,
    )
  }
}
