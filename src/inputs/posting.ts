import type { CommentOptions } from '../github/comment.ts'
import type { InputReader } from './reader.ts'

/** `name` tells apart the posts, artifacts and branches of several uses in one workflow. */
export function readName(reader: InputReader): string {
  const expected = 'up to 64 letters, digits, spaces and `_.@+()-`, starting with a letter or digit'
  return reader.matching('name', /^[\p{L}\p{N}][\p{L}\p{N} _.@+()-]{0,63}$/u, expected) ?? 'codex'
}

/** The comment's options, or nothing if no comment is to be posted. */
export function readComment(reader: InputReader, options: CommentOptions): CommentOptions | undefined {
  return reader.boolean('comment') && !reader.isLocal ? options : undefined
}

/** What a step may write to GitHub. It always comes from that step's own inputs. */
export interface PostLimits {
  name: string
  release: boolean
}

/** Reads the inputs in `used`. What they leave out is not allowed, and under the command-line tool nothing is. */
export function readPostLimits(reader: InputReader, used: 'release'[]): PostLimits {
  const allows = (name: 'release') => used.includes(name) && reader.boolean(name) === true && !reader.isLocal
  return { name: readName(reader), release: allows('release') }
}
