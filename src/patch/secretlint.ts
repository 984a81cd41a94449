// Only the fix flow scans for secrets, so this file and its rules are a chunk of their own.
import { extname } from 'node:path'
import { lintSource } from '@secretlint/core'
import { secretLintProfiler } from '@secretlint/profiler'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'

// Every rule but the one that lets a `secretlint-disable` comment switch off the others.
const config = {
  rules: rules.filter(({ meta }) => !meta.id.endsWith('filter-comments')).map((rule) => ({ id: rule.meta.id, rule })),
}
// The profiler would keep a record of every rule on every file.
secretLintProfiler.setEnabled(false)

/** The kinds of secret that `content` seems to hold, such as `npm` or `privatekey`. */
export async function findSecretKinds(filePath: string, content: string): Promise<string[]> {
  const { messages } = await lintSource({
    source: { content, filePath, ext: extname(filePath), contentType: 'text' },
    options: { config, noPhysicFilePath: true },
  })
  return messages.map(({ ruleId }) => ruleId.replace(/.*rule-/, ''))
}
