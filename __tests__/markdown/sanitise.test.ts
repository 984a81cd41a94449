import { setImmediate } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { alert } from '../../src/markdown/build.ts'
import { sanitise, sanitiseTitle } from '../../src/markdown/sanitise.ts'
import { secrets } from '../../src/secrets/redactor.ts'
import { codeIn, liveParts, render, tangledMarkdown } from '../support/markdown.ts'

const LIMIT = 62_000

test.each([
  ['a mention', 'Ask @octocat or @acme/team.'],
  ['a mention spelt with an entity', '&#64;octocat &commat;octocat @&#111;ctocat'],
  ['an image', '![a](http://a.test/b.png) ![b][c]\n\n[c]: http://a.test/c.png'],
  ['a forged marker', '<!-- codex-exec-action:comment v1 0123456789abcdef -->'],
  ['an escape that a bare URL swallows', 'http://a.test/\\<img src=x>'],
  ['an address that opens an HTML block', '<?a@b.test>\n`<img src=x>`'],
  ['a fence after a byte order mark', '\uFEFF```\n<img src=x>'],
  ['an HTML block that interrupts a code span', 'a `b\n<div><img src=x>`'],
  ['a code span that a table splits', 'a|b\n-|-\n`c|<img src=x>`'],
  ['an attribute', '<details open ontoggle=x><summary>a</summary></details>'],
  ['a link or an image in HTML', '<details><a href="http://a.test">a</a><img src=x></details>'],
  ['code that a harmless tag exposes', '<details>\n`<img src=x>` `@octocat`\n</details>'],
  ['a mention that only HTML decodes', '<details>\n&#64octocat\n</details>'],
  ['a tag that is left open', '<details><summary>More</summary>'],
  ['a tag that closes the post’s own', '- <details>\n\n</details>'],
])('%s is defused', async (_, markdown) => {
  expect(liveParts(`Before\n\n${markdown}`)).not.toEqual([])
  expect(liveParts(`Before\n\n${sanitise(markdown, LIMIT)}`)).toEqual([])
})

test.each([
  '## Title\n\n- **bold** and `<b>@code</b>`\n\n```html\n<img src=x> @octocat\n```',
  'Write to me@example.com, or see <https://example.com/a> and https://example.com/@scope/name',
  '[the package](https://example.com/@scope/name)\n\n    <indented> @code',
  '<details>\n<summary>Use <code>a</code></summary>\n\n```ts\nlet a: Set<T>\n```\n\n</details>',
  '| a | b |\n|-|-|\n| one<br>two<br/>three | <kbd>Ctrl</kbd> H<sub>2</sub>O |',
  'https://example.com/@acme/ui?a=1&b=2 and [it](https://example.com:8080/@acme/ui?a=1&b=2 "UI")',
  '[it][a]\n\n[a]: https://example.com/@acme/ui',
])('harmless Markdown is left as it is: %j', async (markdown) => {
  expect(sanitise(markdown, LIMIT)).toBe(markdown)
})

test.each([
  ['[a](<docs/a b.md>)', 'docs/a%20b.md'],
  ['[`a`]( <docs/(a).md> "A")', 'docs/%28a%29.md'],
  ['[a](packages/@acme/ui)', 'packages/%40acme/ui'],
  ['[a]\n\n[a]: <https://example.com/@acme>', 'https://example.com/@acme'],
  ['![a](<a b.png>)', 'a%20b.png'],
])('the link in %j works', (markdown, href) => {
  expect(render(sanitise(markdown, LIMIT))).toContain(`<a href="${href}"`)
})

test('a section that starts open is kept, without the attribute', () => {
  expect(sanitise('<details open>\n\nText\n\n</details>', LIMIT)).toBe('<details>\n\nText\n\n</details>')
})

test('a tag with no partner becomes text, and the others stay', () => {
  expect(sanitise('The <b> tag, <div> and <kbd>K</kbd>', LIMIT)).toBe('The &lt;b> tag, &lt;div> and <kbd>K</kbd>')
})

test('text in harmless tags is safe in an alert too, and a second pass changes nothing', async () => {
  const wrapped = fc.constantFrom(
    ['', ''],
    ['<details>\n', '\n</details>'],
    ['<details>\n\n', '\n\n</details>'],
    ['<br>\n', ''],
  )
  const property = fc.asyncProperty(wrapped, tangledMarkdown, async ([before, after], markdown) => {
    await setImmediate()
    const safe = sanitise(before + markdown + after, LIMIT)
    expect(liveParts(`${safe}\n\nAfter`)).toEqual([])
    expect(liveParts(alert('NOTE', safe))).toEqual([])
    expect(sanitise(safe, LIMIT)).toBe(safe)
  })
  await fc.assert(property)
})

test('nothing is live, the limit holds, and what follows is not swallowed', async () => {
  const limits = fc.oneof(fc.constant(LIMIT), fc.integer({ min: 1, max: 200 }))
  const property = fc.asyncProperty(tangledMarkdown, limits, async (markdown, limit) => {
    await setImmediate()
    const safe = sanitise(markdown, limit)
    const posted = `Before\n\n${safe}\n\nAfter`
    expect(safe.length).toBeLessThanOrEqual(limit)
    expect(safe.isWellFormed()).toBe(true)
    expect(liveParts(posted)).toEqual([])
    expect(render(posted)).toContain('<p>After</p>')
  })
  await fc.assert(property, { numRuns: 600 })
})

test('one text cannot expose the code of another in the same post', async () => {
  const texts = ['[a][`b] <img src=x> `', '[`b]: http://a.test']
  expect(liveParts(texts.join('\n\n'))).not.toEqual([])
  const safe = await Promise.all(texts.map((text) => sanitise(text, LIMIT)))
  expect(liveParts(safe.join('\n\n'))).toEqual([])
})

test('code is unchanged, whatever it holds', async () => {
  const property = fc.asyncProperty(tangledMarkdown, async (text) => {
    await setImmediate()
    const fence = '`'.repeat(100)
    const markdown = `<b>@octocat ${fence} a${text.replace(/[\r\n]/g, '')} ${fence}\n\n${fence}\n${text.replaceAll('\r', '')}\n${fence}`
    expect(codeIn(markdown)).toHaveLength(2)
    expect(codeIn(sanitise(markdown, LIMIT))).toEqual(codeIn(markdown))
  })
  await fc.assert(property, { numRuns: 100 })
})

test('long text is cut between paragraphs with a notice, and a fence that the cut opens is closed', async () => {
  expect(sanitise('A whole paragraph.\n\n'.repeat(100), 1_000)).toMatch(/paragraph\.\n\n\*The rest was cut/)
  expect(sanitise(`\`\`\`\n${'code\n'.repeat(999)}\`\`\``, 1_000)).toMatch(/code\n```\n\n\*The rest was cut/)
})

test('a secret is gone before a cut could split it', async () => {
  const secret = 'made-up-secret-0123456789'
  secrets.add(secret)
  expect(sanitise(secret.repeat(500), 200)).not.toContain('made')
  expect(sanitiseTitle(`Use ${secret.replace('up', 'u\u200Bp')}\nfor @octocat`)).toBe('Use *** for @\u200Boctocat')
})

// Unchecked, the first takes the parser minutes, so the test's own time limit is the assertion on speed.
test.each([
  ['nested lists', `${'- '.repeat(30_000)}a`],
  ['tags', '<a'.repeat(500_000)],
  ['harmless tags', `${'<b>'.repeat(5_000)}${'</i>'.repeat(5_000)}`],
  ['backticks', '`'.repeat(500_000)],
  ['emphasis', '*a_ '.repeat(15_000)],
])('a flood of %s comes out safe and within the limit', async (_, flood) => {
  const safe = sanitise(`@octocat <img src=x>\n\n${flood}`, LIMIT)
  expect(safe.length).toBeLessThanOrEqual(LIMIT)
  expect(safe).toContain('octocat')
  expect(liveParts(safe.slice(0, safe.indexOf('src=x>') + 6))).toEqual([])
})

test('text with nothing live in it stays as it is, however slow it is to parse', () => {
  expect(sanitise('a]'.repeat(25_000), LIMIT)).toBe('a]'.repeat(25_000))
})

test('code in an image’s description stays as it is', () => {
  expect(sanitise('![`<T>`](u)', LIMIT)).toBe('\u200B[`<T>`](u)')
})
