// Node's `stripVTControlCharacters` takes seconds over one line of unfinished codes.
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes are made of them
const TERMINAL_CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g
const INVISIBLE = /[^\P{Cc}\n\t]|\p{Default_Ignorable_Code_Point}/gu

/** Removes colours and other terminal escape codes. */
export function stripTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODE, '')
}

/** Removes control and zero-width characters. Tabs and line feeds stay. */
export function stripInvisible(text: string): string {
  return text.replace(INVISIBLE, '')
}
