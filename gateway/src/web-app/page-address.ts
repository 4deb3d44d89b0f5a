/** A screen's path, and the course that its address names: by a sales page's slug, or by its id. */
export function readPageAddress(url: string): { path: string; slug?: string; courseId?: string } {
  const [, written = '', query] = /^([^?]*)\??(.*)/.exec(url) ?? [];
  const path = written.replace(/(.)\/$/, '$1');
  const slug = /^\/c\/([^/]+)$/.exec(path)?.[1];
  if (slug !== undefined) return { path, slug };
  return { path, courseId: new URLSearchParams(query).get('course') ?? undefined };
}
