// Node's `stripVTControlCharacters` takes seconds over one line of unfinished codes.
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes are made of them
const TERMINAL_CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g

/** Text less its colours and other codes for a terminal. */
export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODE, '')
}
