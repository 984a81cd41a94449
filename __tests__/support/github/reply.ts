export class Reply {
  constructor(status, body, headers, hasMore = false) {
    Object.assign(this, { status, body, headers, hasMore })
  }
}

export const notFound = () => new Reply(404, { message: 'Not Found' })
export const invalid = (message) =>
  new Reply(422, { message: 'Validation Failed', errors: [{ code: 'custom', message }] })
export const tooLong = (body = '') => body.length > 65_536 && invalid('Body is too long (maximum is 65536 characters)')

export function page(items, query) {
  const size = Math.min(Number(query.per_page ?? 30), 100)
  const start = (Number(query.page ?? 1) - 1) * size
  return { items: items.slice(start, start + size), hasMore: start + size < items.length }
}

export const on = (number) => (post) => post.number === number

export const REPO = '/repos/{owner}/{repo}'
