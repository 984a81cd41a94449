import license from 'rollup-plugin-license'
import { build } from './build.ts'

await build('dist', [license({ thirdParty: { output: 'dist/licenses.txt' } })])
