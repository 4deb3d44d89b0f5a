/** A pattern for an address in a sentence, which does not match within a longer address. */
export const asWholeWord = (address: string) =>
  `(?<!\\S)${address.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?=\\.?(?:\\s|$))`;

const ADDRESS = /[^\s<>/]{1,64}@[^\s<>]+/g;
const TOKEN = /(?<=token(?:=|%3D))[\w-]+/g;

/** A server quotes the address, link or password that it refuses, and no log can be erased. */
export function withoutSecrets(thrown: unknown, secrets: string[] = []) {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { name, code, stack } = error as NodeJS.ErrnoException;
  const message = secrets
    .filter(Boolean)
    .reduce((text, secret) => text.replaceAll(secret, '***'), error.message)
    .replace(ADDRESS, '[address]')
    .replace(TOKEN, '[token]')
    .replaceAll('\0', '');
  return { name, code, message, stack: stack?.replace(error.message, () => message) };
}
