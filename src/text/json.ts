import * as v from 'valibot'

/** The value in `text`, if that is JSON of the given shape. */
export function parseJsonAs<S extends v.GenericSchema>(schema: S, text: string): v.InferOutput<S> | undefined {
  try {
    return v.parse(schema, JSON.parse(text))
  } catch {
    return undefined
  }
}
