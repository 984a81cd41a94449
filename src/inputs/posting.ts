import type { Trigger } from '../actions/trigger.ts'
import type { CommentOptions } from '../github/comment.ts'
import type { InputReader } from './reader.ts'

/** `name` tells apart the posts, artifacts and branches of several uses in one workflow. */
export function readName(reader: InputReader): string {
  const expected = 'up to 64 letters, digits, spaces and `_.@+()-`, starting with a letter or digit'
  return reader.matching('name', /^[\p{L}\p{N}][\p{L}\p{N} _.@+()-]{0,63}$/u, expected) ?? 'codex'
}

/** Where a step posts, and what it may post. These always come from that step's own inputs. */
export interface PostLimits {
  name: string
  /** The pull request or issue, if not that of the event. */
  number?: number | undefined
  comment?: boolean | undefined
  release?: boolean | undefined
  /** Names and globs. */
  labels: string[]
  /** The result answers the event's own post. */
  isReply?: boolean | undefined
  /** The result comes from an artifact. */
  isSecondJob?: boolean
}

/** Nothing if no comment is to be posted. A request is answered unless `comment` is false. */
export function commentOptions({ comment, number, name, isReply }: PostLimits): CommentOptions | undefined {
  return (comment ?? isReply) ? { number, name, isReply, isOptional: comment === undefined } : undefined
}

type LimitName = 'number' | 'comment' | 'release' | 'labels'

/** Reads only the inputs in `used`, so that the others are reported as having no use. */
export function readPostLimits(reader: InputReader, used: LimitName[], trigger?: Trigger): PostLimits {
  return {
    isReply: trigger?.request !== undefined,
    name: readName(reader),
    number: used.includes('number') ? reader.positiveInteger('number') : undefined,
    comment: used.includes('comment') ? reader.boolean('comment') : undefined,
    release: used.includes('release') ? reader.boolean('release') : undefined,
    labels: used.includes('labels') ? reader.list('labels') : [],
  }
}

/** What a step that runs Codex does with its result. */
export interface Delivery extends PostLimits {
  /** It writes nothing, and leaves the result for `mode: publish`. */
  handover: boolean
}

export function readDelivery(reader: InputReader, used: LimitName[], trigger?: Trigger): Delivery {
  return { ...readPostLimits(reader, used, trigger), handover: reader.boolean('handover') ?? false }
}

/** For a mode that writes what a `producer` step left. The two are kept in different jobs so that it needs no key. */
export function refuseApiKey(reader: InputReader, mode: string, producer: string): void {
  if (!reader.raw('openai-api-key') && !reader.env.CODEX_API_KEY) return
  reader.addError(
    `\`mode: ${mode}\` can write to the repository, so it refuses an API key. Give \`openai-api-key\` or CODEX_API_KEY to the \`${producer}\` step alone.`,
  )
}
