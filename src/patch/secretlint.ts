// Only the fix flow scans for secrets, so this file and its rules are a chunk of their own.
import { extname } from 'node:path'
import { lintSource } from '@secretlint/core'
import { secretLintProfiler } from '@secretlint/profiler'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'

// One rule would let a `secretlint-disable` comment switch off the others. Google's key files are found as private keys.
const config = {
  rules: rules
    .filter(({ meta }) => !/-(filter-comments|gcp)$/.test(meta.id))
    .map((rule) => ({ id: rule.meta.id, rule })),
}
// The profiler would keep a record of every rule on every file.
secretLintProfiler.setEnabled(false)

/** What looks like a secret in `content`, each with its kind, such as `npm` or `privatekey`. */
export async function lintForSecrets(filePath: string, content: string): Promise<{ kind: string; match: string }[]> {
  const { messages } = await lintSource({
    source: { content, filePath, ext: extname(filePath), contentType: 'text' },
    options: { config, noPhysicFilePath: true },
  })
  // Some rules give a range that starts at the setting's name, so the value in `data` is the better guide.
  return messages.map(({ ruleId, range, data }) => ({
    kind: ruleId.replace(/.*rule-/, ''),
    match:
      Object.values(data ?? {})
        .map(String)
        .find((value) => content.includes(value)) ?? content.slice(...range),
  }))
}
