const ESCAPE = /\\([\\:#={}~n])/g;

/** The text with its escapes blotted out. What is found in it is at the same place in the text. */
export const maskEscapes = (text: string) => text.replace(ESCAPE, '__');

export const removeEscapes = (text: string) =>
  text.replace(ESCAPE, (_, character: string) => (character === 'n' ? '\n' : character));

/** Splits at each match of a global pattern that is not escaped. */
export function splitAt(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const match of maskEscapes(text).matchAll(separator)) {
    parts.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)];
}
