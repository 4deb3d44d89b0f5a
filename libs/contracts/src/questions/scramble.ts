/** FNV-1a, with MurmurHash3's last step so that texts which are alike land far apart. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  }
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** The order comes from the texts and the seed, so it says nothing of the order that they came in. */
export const scramble = (texts: string[], seed: string): string[] =>
  texts.toSorted((a, b) => hash(`${seed} ${a}`) - hash(`${seed} ${b}`) || (a < b ? -1 : 1));

/** The same, but never the order that they came in. */
export function rearrange(texts: string[], seed: string): string[] {
  const scrambled = scramble(texts, seed);
  if (scrambled.some((text, index) => text !== texts[index])) return scrambled;
  return new Set(texts).size > 1 ? rearrange(texts, `${seed}+`) : scrambled;
}
