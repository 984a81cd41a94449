import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { pathMatcher } from '../../src/text/globs.ts'

test.each([
  [['*.lock'], ['a.lock', 'deep/.hidden/B.LOCK', 'new\nline/.lock'], ['a.locked', 'lock']],
  [['docs/'], ['docs/a.md', 'app/docs/.a/b'], ['docs.md', 'mydocs/a']],
  [
    ['/docs', './src/*.ts'],
    ['docs/a.md', 'src/a.ts'],
    ['app/docs/a.md', 'src/deep/a.ts'],
  ],
  [['src/**/*.{ts,js}'], ['src/a.ts', 'src/x/y/a.js'], ['app/src/a.ts', 'src/a.css']],
  [['app/(auth)/**', 'app/[id]/*'], ['app/(auth)/page.tsx', 'app/[id]/page.tsx'], ['app/auth/page.tsx']],
  [['app/\\(auth\\)/**'], ['app/(auth)/page.tsx'], ['app/auth/page.tsx']],
  [
    ['app/[...slug]/', '[[...rest]]', '[user-id]/**', '*.[ch]'],
    ['app/[...slug]/a', 'x/[[...rest]]/a', '[user-id]/a', 'a.c'],
    ['app/slug/a', 'a.o'],
  ],
  [['docs/', '!docs/public/', 'secret.md'], ['docs/a', 'docs/public/secret.md'], ['docs/public/a']],
  [['/!important'], ['!important'], ['other']],
  [['!a', '!', '/'], [], ['a', 'b']],
])('%j matches %j and not %j', (globs, matching, others) => {
  expect([...matching, ...others].filter(pathMatcher(globs))).toEqual(matching)
})

const name = fc
  .string({ unit: fc.constantFrom(...'ab.()|+@!^$"\' -é\n'), minLength: 1, maxLength: 6 })
  .filter((text) => !/^\.\.?$/.test(text))
const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'))

test('a folder with no wildcard in its name covers what is in it, in any letter case, and nothing else', async () => {
  await fc.assert(
    fc.property(path, path, path, (folder, inside, other) => {
      const matches = pathMatcher([`/${folder}`])
      expect(matches(`${folder}/${inside}`.toUpperCase())).toBe(true)
      expect(matches(other)).toBe(`${other}/`.startsWith(`${folder}/`))
    }),
  )
})

test('the last glob that matches decides', async () => {
  await fc.assert(
    fc.property(path, (file) => {
      expect(pathMatcher(['*', `!/${file}`])(file)).toBe(false)
      expect(pathMatcher([`!/${file}`, '*'])(file)).toBe(true)
    }),
  )
})

test('a name that would take hours to match is refused, and a long plain one is matched', () => {
  const matches = pathMatcher(['*a*a*a*a*a*a*a*b'])
  expect(matches(`${'x'.repeat(200)}aaaaaaab`)).toBe(true)
  expect(() => matches('a'.repeat(250))).toThrow('use fewer wildcards')
})
