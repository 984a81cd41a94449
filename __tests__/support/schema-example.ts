/** A small value that fits a strict JSON Schema, with `text` for its strings. It takes no notice of their formats. */
export function exampleOf(schema, text, root = schema) {
  const example = (part) => exampleOf(part, text, root)
  if (schema.$ref) {
    const keys = schema.$ref.split('/').slice(1)
    return example(keys.reduce((parent, key) => parent[key], root))
  }
  if ('const' in schema) return schema.const
  if (schema.enum) return schema.enum[0]
  // Null, where it is allowed, ends a schema that refers to itself.
  if (schema.anyOf) return example(schema.anyOf.find(({ type }) => type === 'null') ?? schema.anyOf[0])
  const types = [schema.type].flat()
  switch (types.includes('null') ? 'null' : types[0]) {
    case 'object':
      return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([name, part]) => [name, example(part)]))
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => example(schema.items))
    case 'string':
      return text.slice(0, schema.maxLength)
    case 'integer':
    case 'number':
      return schema.minimum ?? 0
    case 'boolean':
      return false
    default:
      return null
  }
}
