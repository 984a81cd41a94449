import { readdirSync } from 'node:fs'
import { testAsRoot } from '../support/as-root.ts'
import { writeFiles } from '../support/git.ts'
import { CONDA, expectToWork, startRunner } from './runner.ts'

/** Debian's packages of the plugins and of JUnit fill this. */
const SYSTEM_REPOSITORY = '/usr/share/maven-repo'

const SOURCES = {
  '.gitignore': 'target\nbuild\n.gradle\n',
  'src/main/java/Sum.java': 'public class Sum { static int of(int a, int b) { return a + b; } }',
  'src/test/java/SumTest.java': `public class SumTest {
  @org.junit.Test public void adds() { org.junit.Assert.assertEquals(5, Sum.of(2, 3)); }
}`,
}

function plugin(name) {
  const id = `maven-${name}-plugin`
  const versions = readdirSync(`${SYSTEM_REPOSITORY}/org/apache/maven/plugins/${id}`)
  const newest = versions.sort(new Intl.Collator('en', { numeric: true }).compare).at(-1)
  return `<plugin><artifactId>${id}</artifactId><version>${newest}</version></plugin>`
}

testAsRoot('Maven tests, and installs into ~/.m2', async () => {
  const runner = await startRunner({
    ...SOURCES,
    'pom.xml': `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>acme</groupId><artifactId>sums</artifactId><version>1.0</version>
  <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version><scope>test</scope></dependency>
  </dependencies>
  <build><plugins>${['resources', 'compiler', 'surefire', 'jar', 'install'].map(plugin).join('')}</plugins></build>
</project>`,
  })
  const mirror = `<mirror><id>system</id><mirrorOf>*</mirrorOf><url>file://${SYSTEM_REPOSITORY}</url></mirror>`
  writeFiles(runner.job.home, { '.m2/settings.xml': `<settings><mirrors>${mirror}</mirrors></settings>` })
  // Debian's repository has no checksums, and Maven warns of each with a stack trace.
  const script = `mvn -B -ntp install | grep -vE 'WARNING|^\\s+at |Checksum'; jar tf ~/.m2/repository/acme/sums/1.0/sums-1.0.jar`

  await expectToWork(runner, script, ['Tests run: 1, Failures: 0, Errors: 0, Skipped: 0', /^Sum.class/m])
})

testAsRoot('Gradle tests through its daemon', async () => {
  const runner = await startRunner({
    ...SOURCES,
    'settings.gradle': "rootProject.name = 'sums'",
    'build.gradle': `plugins { id 'java' }
dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }
test { testLogging { events 'passed' } }`,
  })

  await expectToWork(runner, `${CONDA}/gradle --console=plain test; ls -d ~/.gradle/daemon`, [
    'SumTest > adds PASSED',
    'BUILD SUCCESSFUL',
  ])
})
