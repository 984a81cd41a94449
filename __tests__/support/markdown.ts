import * as fc from 'fast-check'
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

/** What in `markdown` would notify someone, load an image, or pass as HTML, which a forged marker has to. */
export function liveParts(markdown) {
  const html = render(markdown)
  const prose = html.replace(/<code[^>]*>[^<]*<\/code>|<a [^>]*>.*?<\/a>/gs, ' ').replace(/<[^>]*>/g, ' ')
  return [
    ...(html === render(markdown, { html: false }) ? [] : ['raw HTML']),
    ...(html.includes('<img') ? ['image'] : []),
    ...(prose.match(/(?<![a-z0-9])@[a-z0-9]+/gi) ?? []),
  ]
}

const PIECES = [
  ...['\n', '\n', '\n\n', '\r\n', '\r', ' ', '    ', '\t', '> ', '- ', '1. ', '# ', '\n---\n', '|', '\n|-|-|\n'],
  ...['`', '`', '``', '```', '\n```\n', '~~~', '\\', '*', '_', '[', ']', '(', ')', '!', '<', '>', '"', ':', 'a'],
  ...['@octocat', '@', '&#64;', '&commat;', '![a](http://a.test/b)', '[a]: http://a.test', '[a]', '[^a]', '[^a]: '],
  ...['<img src=x>', '<b>', '<div', '<!--', '-->', '<?', '<!-- codex-exec-action:comment v1 0 -->', '</details>'],
  ...['http://a.test/', 'www.a.test', '<http://a.test>', 'a@b.test', '\uFEFF', '\u200B', '\0', '😀'],
]

/** Markdown's special characters in every order. */
export const tangledMarkdown = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' })
  .map((pieces) => pieces.join(''))
