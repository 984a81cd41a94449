import { basename, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { readTree } from '../../scripts/shipped.ts'
import { ROOT } from '../support/codex.ts'

test('dist/ has named chunks, and no module twice', () => {
  const chunks = [...readTree(join(ROOT, 'dist'))].filter(([path]) => path.endsWith('.js'))
  // The bundler heads each module with its path.
  const modules = chunks.flatMap(([, code]) =>
    [...String(code).matchAll(/^\/\/ ((?:node_modules|src)\/\S+)$/gm)].map(([, path]) => path),
  )

  expect(chunks.filter(([path]) => /\d\.js$/.test(path))).toEqual([])
  expect(modules).toEqual(expect.arrayContaining(['src/main.ts', 'node_modules/undici/index.js']))
  expect(modules.filter((path, index) => modules.indexOf(path) !== index)).toEqual([])
})

test('a job that only downloads an artifact does not load the uploader', () => {
  const chunks = [...readTree(join(ROOT, 'dist'))].filter(([, code]) =>
    code.includes('// node_modules/@azure/storage-blob/'),
  )

  expect(chunks.map(([path]) => basename(path))).toEqual(['upload-artifact.js'])
})
