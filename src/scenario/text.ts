/** Decodes a file as editors and spreadsheets save it: UTF-8, UTF-16, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  // With no byte-order mark, UTF-16 shows in the empty half of its first character.
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Outside streaming mode, Node 20 reads this encoding as Latin-1 and loses its quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
