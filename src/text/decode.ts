/** UTF-8, or UTF-16 with a byte order mark, as text with LF line ends. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js')
  return legacyHookDecode(bytes).replace(/\r\n?/g, '\n')
}
