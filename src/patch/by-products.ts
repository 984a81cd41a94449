// Files that tools leave behind as they run, known by their names.
import { pathMatcher } from '../text/globs.ts'

/** What a tool keeps only to be quicker the next time. */
export const TOOL_CACHE =
  /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.eslintcache|node_modules\/\.(cache|vite(-temp)?))$/

/** Where package managers install, and compilers build. */
export const INSTALL_FOLDER = /(^|\/)(node_modules|\.?venv|vendor|target|\.(gradle|tox|bundle|yarn))$/

const FIXTURES = ['!{fixtures,__fixtures__,testdata}']
const LEFTOVERS = [
  '{node_modules,__pycache__,.nyc_output,.pytest_cache,.mypy_cache,.ruff_cache,.venv,.tox,*.egg-info,htmlcov}/',
  '*.{log,pyc,pid,tsbuildinfo,profraw,gcda,gcno,orig,rej}',
  '{.coverage,.eslintcache,coverage.{xml,out,txt},lcov.info,junit*.xml,nohup.out}',
]
const OUTPUTS = [
  '{build,dist,out,target,obj,coverage,reports,test-results,playwright-report,tmp,logs,.cache,.next,.gradle}/',
  '*.{o,a,so,class,out,tmp,stamp,bak,db,sqlite,sqlite3}',
  '{,*[-_.]}{report,result,results,output,coverage}.{txt,json,xml,html,tap}',
]

let matchers: ReturnType<typeof compile> | undefined

function compile() {
  return {
    codex: pathMatcher([...LEFTOVERS, ...FIXTURES]),
    verify: pathMatcher([...LEFTOVERS, ...OUTPUTS, ...FIXTURES]),
  }
}

/** Whether a new file is one that nobody commits. Codex may well mean to write `build/release.sh`, and `verify` won't. */
export function looksLikeByProduct(path: string, author: 'codex' | 'verify'): boolean {
  matchers ??= compile()
  return matchers[author](path)
}

export function isLockFile(path: string): boolean {
  return /(\.lockb?|[.-]lock\.(json|yaml)|\.lockfile|(^|\/)(npm-shrinkwrap\.json|go\.sum))$/.test(path)
}
