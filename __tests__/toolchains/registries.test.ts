import { join } from 'node:path'
import { expect } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { tlsProxy } from '../support/tls-proxy.ts'
import { GREETING, HOST, publishPackages, REGISTRY } from './packages.ts'
import { CONDA, expectToWork, startRunner } from './runner.ts'

/** Only the runner's own proxy knows HOST, so whatever comes from there has passed the jail's proxy. */
async function startWithRegistry(files) {
  const runner = await startRunner(files)
  const proxy = await tlsProxy({ [HOST]: publishPackages() })
  const certificate = proxy.env.NODE_EXTRA_CA_CERTS
  runner.machine.run(`cat ${certificate} >> /etc/ssl/certs/ca-certificates.crt`)
  // The stand-in for GitHub is on loopback, and the npm project names its own registry.
  const env = { ...proxy.env, NO_PROXY: '127.0.0.1', npm_config_registry: undefined }
  return { runner, proxy, certificate, options: { inputs: { network: HOST }, env } }
}

const NPM_PROJECT = {
  '.gitignore': 'node_modules\npackage-lock.json\n',
  '.npmrc': `registry=${REGISTRY}/npm/\naudit=false\nupdate-notifier=false\n`,
  'package.json': JSON.stringify({ dependencies: { greeting: '1.0.0' } }),
}

testAsRoot.each([
  ['curl', {}, `curl -fsS ${REGISTRY}/greeting.txt`],
  ['git', {}, `git clone ${REGISTRY}/greeting.git ~/greeting; cat ~/greeting/greeting.txt`],
  ['npm', NPM_PROJECT, `npm install; node -p 'require("greeting")'`],
  [
    'pip',
    { '.gitignore': 'vendor\n', 'requirements.txt': `--index-url ${REGISTRY}/pip\ngreeting==1.0\n` },
    `python3 -m pip install --disable-pip-version-check --target vendor -r requirements.txt
    PYTHONPATH=vendor python3 -c 'import greeting; print(greeting.TEXT)'`,
  ],
  [
    'cargo',
    {
      '.gitignore': 'target\nCargo.lock\n',
      '.cargo/config.toml': `[registries.acme]\nindex = "${REGISTRY}/index.git"\n`,
      'Cargo.toml': `[package]\nname = "hello"\nversion = "1.0.0"\nedition = "2021"
[dependencies]\ngreeting = { version = "1", registry = "acme" }\n`,
      'src/main.rs': 'fn main() { println!("{}", greeting::TEXT); }',
    },
    'cargo run',
  ],
  [
    'go',
    {
      '.gitignore': 'go.sum\n',
      'go.mod': `module hello\n\ngo 1.19\n\nrequire ${HOST}/greeting v1.0.0\n`,
      'main.go': `package main\n\nimport "${HOST}/greeting"\n\nfunc main() { println(greeting.Text) }\n`,
    },
    `GOPROXY=${REGISTRY}/go GOSUMDB=off go run -mod=mod .`,
  ],
])('%s fetches from a listed host', async (_, files, script) => {
  const { runner, options } = await startWithRegistry(files)

  await expectToWork(runner, script, [GREETING], options)
})

// Maven fetches a parent before it needs any plugin.
const MAVEN_PROJECT = {
  'pom.xml': `<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>acme</groupId><artifactId>parent</artifactId><version>1.0</version><relativePath/></parent>
  <artifactId>hello</artifactId>
  <repositories><repository><id>central</id><url>${REGISTRY}/maven</url></repository></repositories>
</project>`,
}
const fetchWith = (maven) => `${maven} -B -V validate; cat ~/.m2/repository/acme/parent/1.0/parent-1.0.pom; echo`

const GRADLE_PROJECT = {
  '.gitignore': 'build\n.gradle\n',
  'settings.gradle': "rootProject.name = 'hello'",
  'build.gradle': `repositories { maven { url = '${REGISTRY}/maven' } }
configurations { texts }
dependencies { texts 'acme:greeting:1.0' }
tasks.register('unpack', Copy) { from zipTree(configurations.texts.singleFile); into 'build' }`,
}

testAsRoot.each([
  ['the system’s Maven', MAVEN_PROJECT, fetchWith('mvn'), 'Apache Maven 3.'],
  ['Maven 3.9, with its new transport,', MAVEN_PROJECT, fetchWith(`${CONDA}/mvn`), 'Apache Maven 3.9'],
  [
    'Gradle',
    GRADLE_PROJECT,
    `${CONDA}/gradle --console=plain unpack; cat build/greeting.txt; echo`,
    'BUILD SUCCESSFUL',
  ],
])('%s fetches from a listed host', async (_, files, script, result) => {
  const { runner, certificate, options } = await startWithRegistry(files)
  const store = join(temporaryFolder(), 'trusted.jks')
  runner.machine.run(
    `keytool -importcert -noprompt -file ${certificate} -keystore ${store} -storetype jks -storepass made-up 2>&1`,
  )
  runner.job.env.JAVA_TOOL_OPTIONS += ` -Djavax.net.ssl.trustStore=${store}`

  await expectToWork(runner, script, [GREETING, result], options)
})

testAsRoot('npm fails at once for a host that is not listed, and the summary names it', async () => {
  const { runner, proxy, options } = await startWithRegistry(NPM_PROJECT)
  // npm waits ten seconds before it tries again.
  const script = 'timeout 9 npm install || echo "npm exited with $?"'

  const step = await expectToWork(runner, script, ['403', /npm exited with 1$/m], {
    ...options,
    inputs: { network: 'other.test' },
  })

  expect(proxy.tunnels).toEqual([])
  expect(step.summary).toContain(HOST)
})
