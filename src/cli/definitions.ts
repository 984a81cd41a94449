import { readFileSync } from 'node:fs'
import { parse } from 'yaml'

export interface Definition {
  description: string
  default?: string
}

export interface ActionDefinitions {
  inputs: Record<string, Definition>
  outputs: Record<string, Definition>
}

/** action.yml is the one place where inputs and outputs are described. */
export function readDefinitions(actionFile: string): ActionDefinitions {
  return parse(readFileSync(actionFile, 'utf8'))
}
