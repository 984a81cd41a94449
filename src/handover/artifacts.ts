// GitHub's artifact service. Its client is most of the bundle, so this file is a chunk of its own.

import { join } from 'node:path'
import client, { type Artifact, GHESNotSupportedError } from '@actions/artifact'
import { messageOf } from '../failure.ts'
import { listFolder } from '../files/listing.ts'
import { CONNECT_TIMEOUT_MS, send } from '../net/http.ts'
import { proxyFor, proxyVariablesForAzure } from '../net/proxy.ts'
import { describeProxyRefusal, networkRemedy } from '../net/remedy.ts'

/** The client tells most of its errors apart only by their words. */
const OUTAGE =
  /after \d+ attempts|Unable to make request|stalled|timeout|socket hang up|\bE(CONN|TIMEDOUT|PIPE|AI_AGAIN)/i

const STORAGE_HINT =
  'On a company’s network, check that the proxy allows *.blob.core.windows.net, and that `NODE_EXTRA_CA_CERTS` has any private CA.'

export { unzip } from './zip.ts'

export function isUnsupported(error: unknown): boolean {
  return error instanceof GHESNotSupportedError
}

export function isOutage(error: unknown): boolean {
  const { statusCode = 0, code = '' } = error as { statusCode?: number; code?: string }
  if (networkRemedy(messageOf(error))) return false
  return statusCode >= 500 || OUTAGE.test(`${code} ${messageOf(error)}`)
}

export async function listArtifacts(): Promise<Artifact[]> {
  try {
    return (await client.listArtifacts()).artifacts
  } catch (error) {
    return addRemedy((await proxyRefusalOfService()) ?? error)
  }
}

/** The client reports a refused tunnel as a connection that was reset, which would be waited out. Our own request can tell. */
async function proxyRefusalOfService(): Promise<unknown> {
  const url = URL.parse(process.env.ACTIONS_RESULTS_URL ?? '')
  if (!url || !proxyFor(url)) return undefined
  try {
    await send(url, { method: 'HEAD', signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) }).then((reply) => reply.resume())
    return undefined
  } catch (error) {
    return networkRemedy(messageOf(error)) ? error : undefined
  }
}

/** Returns the artifact's id. */
export async function uploadArtifact(name: string, folder: string, files: string[]): Promise<number | undefined> {
  const paths = files.map((file) => join(folder, file))
  // The upload is by Azure's client, which takes its proxy only from this process's variables.
  const upload = () => client.uploadArtifact(name, paths, folder, { compressionLevel: 1 })
  return (await withVariables(proxyVariablesForAzure(), upload).catch(addRemedy)).id
}

async function withVariables<T>(variables: NodeJS.ProcessEnv, work: () => Promise<T>): Promise<T> {
  const before = Object.keys(variables).map((name) => [name, process.env[name]] as const)
  Object.assign(process.env, variables)
  try {
    return await work()
  } finally {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name]
      else process.env[name] = value
    }
  }
}

/** Returns the path of the archive, or nothing if it does not match its digest. The client would inflate any size. */
export async function downloadArtifact({ id, digest }: Artifact, folder: string): Promise<string | undefined> {
  const { digestMismatch } = await client
    .downloadArtifact(id, {
      path: folder,
      expectedHash: digest,
      skipDecompress: true,
    })
    .catch((error) => {
      // The client drops the reason for which each of its tries failed.
      if (!/download failed after/.test(messageOf(error))) return addRemedy(error)
      throw new Error(`${messageOf(error)} ${STORAGE_HINT}`, { cause: error })
    })
  return digestMismatch ? undefined : listFolder(folder)[0]?.path
}

export async function deleteArtifact(name: string): Promise<void> {
  await client.deleteArtifact(name).catch(addRemedy)
}

function addRemedy(error: unknown): never {
  const problem = azureProxyRefusal(error) ?? messageOf(error)
  const remedy = networkRemedy(problem)
  throw remedy ? new Error(`${problem}. ${remedy}`, { cause: error }) : error
}

/** Azure's client takes a proxy's refusal for the server's reply. Only the server's has a `code`. */
function azureProxyRefusal(error: unknown): string | undefined {
  const { statusCode, code, request } = error as { statusCode?: number; code?: string; request?: { url: string } }
  if (!request || code || (statusCode !== 403 && statusCode !== 407)) return undefined
  const url = new URL(request.url)
  const proxy = proxyFor(url)
  return proxy && describeProxyRefusal(proxy, statusCode, url)
}
