// Most steps have no schema, so this file and the validator are a chunk of their own.
import { Ajv } from 'ajv'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'
import { messageOf } from '../failure.ts'

export interface OutputSchema {
  json: string
  /** What is wrong with a reply, if anything is. */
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

  return {
    json: JSON.stringify(schema),
    check(reply) {
      try {
        return validate(JSON.parse(reply)) ? undefined : ajv.errorsText(validate.errors, { dataVar: 'reply' })
      } catch (error) {
        return `it is not JSON (${messageOf(error)})`
      }
    },
  }
}
