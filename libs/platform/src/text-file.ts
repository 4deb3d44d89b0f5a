import { readFileSync } from 'node:fs';

/** Reads a text file as any common editor may have saved it, and gives it `\n` line ends. */
export function readTextFile(path: string): string {
  return decode(readFileSync(path)).replace(/\r\n?/g, '\n');
}

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not Unicode text. Save it as UTF-8');
  }
}
