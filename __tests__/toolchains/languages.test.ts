import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { testAsRoot } from '../support/as-root.ts'
import { writeFiles } from '../support/git.ts'
import { CONDA, expectToWork, startRunner } from './runner.ts'

testAsRoot('Node runs child processes, a server on a port and one on a Unix socket', async () => {
  const runner = await startRunner({
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test --test-reporter=tap' } }),
    'sum.test.js': `
import assert from 'node:assert'
import { execSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, get } from 'node:http'
import { tmpdir } from 'node:os'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'

async function serve(context, address) {
  const server = createServer((_, response) => response.end('5')).listen(address)
  context.after(() => server.close())
  await once(server, 'listening')
  return server.address()
}

test('child', () => assert.equal(execSync('expr 2 + 3', { encoding: 'utf8' }), '5\\n'))
test('port', async (context) => {
  const { port } = await serve(context, 0)
  assert.equal(await (await fetch('http://localhost:' + port)).text(), '5')
})
test('socket', async (context) => {
  const socketPath = await serve(context, tmpdir() + '/sum-' + process.pid + '.sock')
  const [response] = await once(get({ socketPath }), 'response')
  assert.equal(await text(response), '5')
})`,
  })

  await expectToWork(runner, 'npm test; ls ~/.npm', ['# pass 3', '# fail 0', '_logs'])
})

const PYTHON_PROJECT = {
  '.gitignore': '__pycache__\n.venv\nuv.lock\n',
  'pyproject.toml': '[project]\nname = "sums"\nversion = "1.0"\nrequires-python = ">=3.9"\n',
  'test_sums.py': `
import asyncio, multiprocessing, unittest

class Sums(unittest.TestCase):
    def test_pools(self):
        for method in multiprocessing.get_all_start_methods():
            with multiprocessing.get_context(method).Pool(2) as pool:
                self.assertEqual(pool.map(sum, [(2, 3), (4, 5)]), [5, 9])

    def test_manager(self):
        with multiprocessing.Manager() as manager:
            self.assertEqual(sum(manager.list([2, 3])), 5)

class Streams(unittest.IsolatedAsyncioTestCase):
    async def test_server(self):
        def answer(_, writer):
            writer.write(b"5")
            writer.close()
        async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            self.assertEqual(await reader.read(), b"5")
            writer.close()

    async def test_child(self):
        child = await asyncio.create_subprocess_shell("expr 2 + 3", stdout=asyncio.subprocess.PIPE)
        self.assertEqual((await child.communicate())[0], b"5\\n")
`,
}

testAsRoot('Python runs multiprocessing and asyncio', async () => {
  await expectToWork(await startRunner(PYTHON_PROJECT), 'python3 -m unittest', ['Ran 4 tests', /^OK$/m])
})

testAsRoot('uv runs with its cache in RUNNER_TEMP, as setup-uv leaves it', async () => {
  const runner = await startRunner(PYTHON_PROJECT)
  const UV_CACHE_DIR = join(runner.job.temp, 'setup-uv-cache')
  const script = `${CONDA}/uv run python -m unittest; ls "$UV_CACHE_DIR"`

  await expectToWork(runner, script, ['Ran 4 tests', /^OK$/m, 'CACHEDIR.TAG'], { env: { UV_CACHE_DIR } })

  expect(existsSync(UV_CACHE_DIR)).toBe(false)
})

testAsRoot('Go tests with a cold cache', async () => {
  const runner = await startRunner({
    'go.mod': 'module sums.test/sums\n\ngo 1.19\n',
    'sum.go': 'package sums\n\nfunc Sum(a, b int) int { return a + b }\n',
    'sum_test.go': `package sums

import "testing"

func TestSum(t *testing.T) {
	if Sum(2, 3) != 5 {
		t.Fail()
	}
}`,
  })
  const script = 'test ! -e ~/.cache/go-build; go test -v ./...; ls ~/.cache/go-build/README'

  await expectToWork(runner, script, ['--- PASS: TestSum', /^ok\s+sums.test\/sums\s+\d/m])
})

testAsRoot('Rust runs unit tests and doc tests', async () => {
  const runner = await startRunner({
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "sums"\nversion = "1.0.0"\nedition = "2021"\n',
    'src/lib.rs': `
/// ~~~
/// assert_eq!(sums::sum(4, 5), 9);
/// ~~~
pub fn sum(a: i32, b: i32) -> i32 { a + b }

#[test]
fn adds() { assert_eq!(sum(2, 3), 5); }`.replaceAll('~~~', '```'),
  })

  await expectToWork(runner, 'cargo test; ls ~/.cargo/.package-cache', [
    'test adds ... ok',
    /test src\/lib.rs - sum .* ok/,
  ])
})

testAsRoot('C builds with make, and installs into the home folder', async () => {
  const runner = await startRunner({
    '.gitignore': '*.o\n/sum\n',
    Makefile: 'sum: main.o add.o\n\t$(CC) -o $@ $^\ninstall: sum\n\tinstall -D sum $(HOME)/.local/bin/sum\n',
    'add.c': 'int add(int a, int b) { return a + b; }\n',
    'main.c': '#include <stdio.h>\nint add(int, int);\nint main(void) { printf("sum is %d\\n", add(2, 3)); }\n',
  })
  writeFiles(runner.job.home, { '.local/bin/sum': 'An older build.' })

  await expectToWork(runner, 'make -j2 install; ~/.local/bin/sum', ['-o sum main.o add.o', 'sum is 5'])
})
