import { Ajv } from 'ajv'
import addFormats from 'ajv-formats'

/** Compares exchanges, as the stand-in for GitHub records them, with an OpenAPI 3.0 description. */
export class Api {
  #description
  #validators = new Map()
  #ajv = addFormats(new Ajv({ strict: false, allErrors: true, logger: false }))
  #textAjv = addFormats(new Ajv({ strict: false, allErrors: true, logger: false, coerceTypes: true }))

  constructor(description) {
    this.#description = description
  }

  operation(route) {
    const [method, path] = route.split(' ')
    return this.#description.paths[path]?.[method.toLowerCase()]
  }

  /** What is wrong with one exchange, in words. */
  faults({ route, query = {}, body, status, reply }) {
    const operation = this.operation(route)
    if (!operation) return [`${route}: no such route`]
    return [
      ...this.#check(this.#textAjv, `${route} query`, () => this.#querySchema(operation), { ...query }),
      ...this.#bodyFaults(route, this.#follow(operation.requestBody), body),
      ...this.#replyFaults(route, this.#follow(operation.responses[status]), status, reply),
    ]
  }

  #querySchema({ parameters = [] }) {
    const inQuery = parameters.map((parameter) => this.#follow(parameter)).filter((found) => found.in === 'query')
    return {
      properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, this.#expand(schema)])),
      required: inQuery.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    }
  }

  #bodyFaults(route, described, body) {
    if (body === undefined) return described?.required ? [`${route} body: missing`] : []
    if (!described) return [`${route} body: none is taken`]
    return this.#check(this.#ajv, `${route} body`, () => this.#expand(jsonSchemaOf(described)), body)
  }

  #replyFaults(route, described, status, reply) {
    if (!described) return [`${route} ${status}: status not documented`]
    if (reply === undefined || !jsonSchemaOf(described)) return []
    return this.#check(this.#ajv, `${route} ${status}`, () => this.#expand(jsonSchemaOf(described), true), reply)
  }

  #check(ajv, subject, schemaOf, value) {
    if (!this.#validators.has(subject)) this.#validators.set(subject, ajv.compile(schemaOf()))
    const validate = this.#validators.get(subject)
    if (validate(value)) return []
    return validate.errors.map(({ instancePath, message, params }) => {
      const where = `${subject} ${instancePath.replace(/\/\d+/g, '[]')}`.trim()
      return `${where}: ${params.additionalProperty ? `no such field as ${params.additionalProperty}` : message}`
    })
  }

  #follow(node) {
    const keys = node?.$ref?.split('/').slice(1)
    return keys ? this.#follow(keys.reduce((parent, key) => parent[key], this.#description)) : node
  }

  /** As JSON Schema that allows no unknown field. The stand-in's replies are `partial`: they have what the action reads. */
  #expand(node, partial = false) {
    const { nullable, required, properties, items, oneOf, anyOf = oneOf, allOf, ...rest } = this.#follow(node)
    const expand = (child) => this.#expand(child, partial)
    const { type, format, maxLength, minItems, enum: choices, additionalProperties = false } = rest
    const parts = [{ properties }, ...(allOf ?? []).map((part) => this.#follow(part))]
    const fields = parts.flatMap((part) => Object.entries(part.properties ?? {}))
    const schema = {
      ...{ type, format, maxLength, minItems, enum: choices },
      required: partial ? undefined : required,
      items: items && expand(items),
      anyOf: anyOf?.map(expand),
      ...(fields.length > 0 && {
        properties: Object.fromEntries(fields.map(([name, field]) => [name, expand(field)])),
        additionalProperties: additionalProperties !== false,
      }),
    }
    return nullable ? { if: { type: 'null' }, else: schema } : schema
  }
}

const jsonSchemaOf = ({ content }) => content?.['application/json']?.schema
