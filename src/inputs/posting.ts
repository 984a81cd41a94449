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
