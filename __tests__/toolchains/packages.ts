import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../support/cleanup.ts'
import { GIT_ENV, gitIn, writeFiles } from '../support/git.ts'
import { npmPackage } from '../support/npm-package.ts'

// A stand-in for every kind of registry. Each has one package, `greeting`, which holds GREETING.

export const HOST = 'packages.test'
export const REGISTRY = `https://${HOST}`
export const GREETING = 'Hello from the registry'

const digest = (algorithm, content) => createHash(algorithm).update(content).digest('hex')

function archive(format, files) {
  const [folder, file] = [temporaryFolder(), join(temporaryFolder(), 'archive')]
  writeFiles(folder, files)
  const names = Object.keys(files)
  if (format === 'tar') execFileSync('tar', ['-czf', file, ...names], { cwd: folder })
  else execFileSync('python3', ['-c', ZIP, file, ...names], { cwd: folder })
  return readFileSync(file)
}

const ZIP = `
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as archive:
    for name in sys.argv[2:]: archive.write(name)`

function npmFiles() {
  const files = npmPackage(`${REGISTRY}/npm`, 'greeting', { '1.0.0': {} }, `module.exports = '${GREETING}'`)
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`npm/${path}`, content]))
}

function pipFiles() {
  const wheel = 'greeting-1.0-py3-none-any.whl'
  return {
    'pip/greeting/index.html': `<!DOCTYPE html><a href="${wheel}">${wheel}</a>`,
    [`pip/greeting/${wheel}`]: archive('zip', {
      'greeting.py': `TEXT = "${GREETING}"`,
      'greeting-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: greeting\nVersion: 1.0\n',
      'greeting-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
      'greeting-1.0.dist-info/RECORD': '',
    }),
  }
}

function goFiles() {
  const name = `${HOST}/greeting`
  return {
    [`go/${name}/@v/v1.0.0.info`]: JSON.stringify({ Version: 'v1.0.0' }),
    [`go/${name}/@v/v1.0.0.mod`]: `module ${name}\n`,
    [`go/${name}/@v/v1.0.0.zip`]: archive('zip', {
      [`${name}@v1.0.0/go.mod`]: `module ${name}\n`,
      [`${name}@v1.0.0/greeting.go`]: `package greeting\n\nconst Text = "${GREETING}"\n`,
    }),
  }
}

function cargoFiles() {
  const crate = archive('tar', {
    'greeting-1.0.0/Cargo.toml': '[package]\nname = "greeting"\nversion = "1.0.0"\n',
    'greeting-1.0.0/src/lib.rs': `pub const TEXT: &str = "${GREETING}";`,
  })
  const entry = { name: 'greeting', vers: '1.0.0', deps: [], features: {}, cksum: digest('sha256', crate) }
  return {
    'crates/greeting/1.0.0/download': crate,
    'index.git/config.json': JSON.stringify({ dl: `${REGISTRY}/crates` }),
    'index.git/gr/ee/greeting': JSON.stringify(entry),
  }
}

function mavenFiles() {
  const pom = (id, rest) => `<project>
  <modelVersion>4.0.0</modelVersion><groupId>acme</groupId><artifactId>${id}</artifactId><version>1.0</version>${rest}
</project>`
  const files = Object.entries({
    'maven/acme/parent/1.0/parent-1.0.pom': pom(
      'parent',
      `<packaging>pom</packaging><description>${GREETING}</description>`,
    ),
    'maven/acme/greeting/1.0/greeting-1.0.pom': pom('greeting', ''),
    'maven/acme/greeting/1.0/greeting-1.0.jar': archive('zip', { 'greeting.txt': GREETING }),
  })
  return Object.fromEntries([...files, ...files.map(([path, content]) => [`${path}.sha1`, digest('sha1', content)])])
}

/** Cargo can't use git's plain file protocol, so this speaks the smart one. */
function serveGit(repository, { method, body }, response) {
  const isFirst = method === 'GET'
  const args = ['upload-pack', '--stateless-rpc', ...(isFirst ? ['--advertise-refs'] : []), repository]
  response.writeHead(200, { 'content-type': `application/x-git-upload-pack-${isFirst ? 'advertisement' : 'result'}` })
  if (isFirst) response.write('001e# service=git-upload-pack\n0000')
  response.end(execFileSync('git', args, { input: body, env: GIT_ENV }))
}

/** Returns the handler for HOST's requests. */
export function publishPackages() {
  const root = temporaryFolder()
  writeFiles(root, { ...npmFiles(), ...pipFiles(), ...goFiles(), ...cargoFiles(), ...mavenFiles() })
  writeFiles(root, { 'greeting.txt': `${GREETING}\n`, 'greeting.git/greeting.txt': `${GREETING}\n` })
  for (const name of ['index.git', 'greeting.git']) {
    const git = gitIn(join(root, name))
    git('init', '--initial-branch=master')
    git('add', '--all')
    git('commit', '--message', 'Publish')
  }

  return (request, response) => {
    const { pathname } = request.address
    const repository = /^\/(\w+\.git)\//.exec(pathname)?.[1]
    if (repository) return serveGit(join(root, repository), request, response)
    const isPage = pathname.endsWith('/')
    const file = join(root, pathname, isPage ? 'index.html' : '')
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end()
    response.writeHead(200, { 'content-type': isPage ? 'text/html' : 'application/octet-stream' })
    response.end(readFileSync(file))
  }
}
