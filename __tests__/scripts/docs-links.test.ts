import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../support/codex.ts'

const prose = (path) => readFileSync(path, 'utf8').replace(/^```[\s\S]*?^```/gm, '')

/** As GitHub makes them. */
const anchorsIn = (path) =>
  [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test('every link in the docs leads to a file, and to a heading that it has', () => {
  const links = globSync(`${ROOT}/{*.md,docs/*.md}`).flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  )

  expect(links.length).toBeGreaterThan(100)
  expect(
    links.filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor))),
  ).toEqual([])
})
