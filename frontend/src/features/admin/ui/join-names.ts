const LIST = new Intl.ListFormat('en');
const MAX_NAMED = 3;

/** As "A, B, C, and 2 more". */
export function joinNames(names: string[]): string {
  const named = names.slice(0, MAX_NAMED);
  if (names.length > MAX_NAMED) named.push(`${names.length - MAX_NAMED} more`);
  return LIST.format(named);
}
