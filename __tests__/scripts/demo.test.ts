import { execFile } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { SAMPLE_TITLE } from '../../scripts/sample.ts'
import { temporaryFolder } from '../support/cleanup.ts'
import { ROOT } from '../support/codex.ts'

test('the demo shows a rejected attempt, a passing one, the pull request, its review and its release notes, and leaves the user’s home alone', async () => {
  const home = temporaryFolder()
  const env = { PATH: process.env.PATH, HOME: home, CODEX_HOME: home, CODEX_VERSION: process.env.CODEX_VERSION }
  const { stdout } = await promisify(execFile)(process.execPath, ['scripts/demo.ts'], { cwd: ROOT, env })

  const story = ['the model is scripted', 'FAIL median', 'verify: .*exit 1', 'verify: .*exit 0', `#1 ${SAMPLE_TITLE}`]
  expect(stdout).toMatch(new RegExp(story.join('[^]*')))
  expect(stdout).toMatch(/The review.*1 open finding.*On median.js:4\n.*An empty list/s)
  expect(stdout).toMatch(/cite #7.*go back to Codex.*The draft release.*## Fixed.*\(#1\)/s)
  expect(stdout).not.toMatch(/^\s*::/m)
  expect(readdirSync(home)).toEqual([])
})
