/** FNV-1a, for a choice of colour or shape that looks random and stays the same for a text. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  // Its low bits repeat for texts that are alike.
  return hash >>> 8;
}
