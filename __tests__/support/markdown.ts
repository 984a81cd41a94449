import * as fc from 'fast-check'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'

/** GitHub's Markdown, with all raw HTML let through. */
export const render = (markdown, { html = true } = {}) =>
  micromark(markdown, { allowDangerousHtml: html, extensions: [gfm()], htmlExtensions: [gfmHtml()] })

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' }

/** The text of each code span and block. */
export const codeIn = (markdown) =>
  [...render(markdown).matchAll(/<code[^>]*>([^<]*)<\/code>/g)].map(([, code]) =>
    code.replace(/&\w+;/g, (entity) => ENTITIES[entity]),
  )

const FORMATTING = /^<(\/?(details|summary|kbd|sub|sup|b|strong|i|em|s|del|ins|code)|br ?\/?)>$/i

function hasOtherHtml(node) {
  if (node.type !== 'html') return node.children?.some(hasOtherHtml)
  return node.value.match(/<[^<>]*>?/g).some((tag) => !FORMATTING.test(tag))
}

/** Whether each element of the rendered page is closed, and within its parent. Emphasis may overlap, which a browser mends. */
function isWellNested(html) {
  const open = []
  for (const [, slash, name] of html.toLowerCase().matchAll(/<(\/?)(?!(?:br|hr|img|input|em|strong|del)\b)(\w+)/g)) {
    if (!slash) open.push(name)
    else if (open.pop() !== name) return false
  }
  return open.length === 0
}

/** What in `markdown` would notify someone, load an image, spill over, or pass as HTML, which a forged marker has to. */
export function liveParts(markdown) {
  const html = render(markdown)
  const tree = fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })
  const prose = html
    .replace(/&#64;?/g, '@')
    .replace(/<code[^>]*>[^<]*<\/code>|<a [^>]*>.*?<\/a>/gs, ' ')
    .replace(/<[^>]*>/g, ' ')
  return [
    ...(hasOtherHtml(tree) ? ['raw HTML'] : []),
    ...(isWellNested(html) ? [] : ['a tag with no partner']),
    ...(html.includes('<img') ? ['image'] : []),
    ...(prose.match(/(?<![a-z0-9])@[a-z0-9]+/gi) ?? []),
  ]
}

const PIECES = [
  ...['\n', '\n', '\n\n', '\r\n', '\r', ' ', '    ', '\t', '> ', '- ', '1. ', '# ', '\n---\n', '|', '\n|-|-|\n'],
  ...['`', '`', '``', '```', '\n```\n', '~~~', '\\', '*', '_', '[', ']', '(', ')', '!', '<', '>', '"', ':', 'a'],
  ...['@octocat', '@', '&#64;', '&commat;', '![a](http://a.test/b)', '[a]: http://a.test', '[a]', '[^a]', '[^a]: '],
  ...['<img src=x>', '<b>', '<div', '<!--', '-->', '<?', '<!-- codex-exec-action:comment v1 0 -->', '</details>'],
  ...[
    '</b>',
    '<br>',
    '<details>',
    '<details open>\n',
    '\n</details>',
    '<kbd>a</kbd>',
    '&#64octocat',
    '](',
    '](<',
    '>)',
  ],
  ...['http://a.test/', 'www.a.test', '<http://a.test>', 'a@b.test', '\uFEFF', '\u200B', '\0', '😀'],
]

/** Markdown's special characters in every order. */
export const tangledMarkdown = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' })
  .map((pieces) => pieces.join(''))
