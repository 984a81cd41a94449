// Most steps have no schema, so this file and the validator are a chunk of their own.
import { Ajv } from 'ajv'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'
import { Failure, messageOf } from '../failure.ts'
import { TimeLimit } from '../text/time-limit.ts'

const TIMEOUT_MS = 2_000

export interface OutputSchema {
  json: string
  /** What is wrong with a reply, if anything is. Throws if that can't be found out in time. */
  check: (reply: string) => string | undefined
}

/** Throws if `source` is not a JSON Schema. */
export function compileSchema(source: string): OutputSchema {
  const schema: unknown = JSON.parse(source)
  if (typeof schema !== 'object' || schema === null || Array.isArray(schema))
    throw new Error('it must be a JSON object')

  const { $schema: draft, ...rules } = schema as Record<string, unknown>
  const Validator = /draft-0[467]/.test(String(draft)) ? Ajv : /2019-09/.test(String(draft)) ? Ajv2019 : Ajv2020
  const ajv = new Validator({ strict: false, logger: false })
  formats.default(ajv)
  const validate = ajv.compile(rules)
  const timeLimit = new TimeLimit()

  return {
    json: JSON.stringify(schema),
    check(reply) {
      let isValid: { value: boolean } | undefined
      try {
        isValid = timeLimit.run(() => validate(JSON.parse(reply)), TIMEOUT_MS)
      } catch (error) {
        return `it is not JSON (${messageOf(error)})`
      }
      if (!isValid)
        throw new Failure(
          'schema',
          `The final message could not be checked against the output schema in ${TIMEOUT_MS / 1000} s. The usual cause is a \`pattern\` with one repetition inside another, such as \`(a+ ?)+\`. Simplify that.`,
        )
      return isValid.value ? undefined : ajv.errorsText(validate.errors, { dataVar: 'reply' })
    },
  }
}
