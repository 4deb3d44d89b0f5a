const NOWHERE = 'http://local.invalid';

/** The value as a path on this site, or undefined if a browser could take it anywhere else. */
export function localPath(value: unknown): string | undefined {
  if (typeof value !== 'string' || value.length > 2000) return undefined;
  if (!value.startsWith('/') || !URL.canParse(value, NOWHERE)) return undefined;

  const { origin, pathname, search, hash } = new URL(value, NOWHERE);
  const elsewhere = origin !== NOWHERE || pathname.startsWith('//');
  return elsewhere || pathname.startsWith('/api/') ? undefined : pathname + search + hash;
}
