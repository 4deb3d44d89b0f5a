export type Provider = 'youtube' | 'vimeo';

export interface Embed {
  provider: Provider;
  /** The player's address. */
  src: string;
}

export const PLAYER_ORIGINS: Record<Provider, string> = {
  youtube: 'https://www.youtube-nocookie.com',
  vimeo: 'https://player.vimeo.com',
};

/** The player for a YouTube or Vimeo link, or null for any other address. `resumeAt` is in seconds. */
export function embedFor(address: string, resumeAt = 0): Embed | null {
  const url = new URL(address, location.origin);
  if (/(^|\.)(youtube\.com|youtube-nocookie\.com|youtu\.be)$/.test(url.hostname)) {
    return youTube(url, resumeAt);
  }
  return /(^|\.)vimeo\.com$/.test(url.hostname) ? vimeo(url, resumeAt) : null;
}

function youTube({ pathname, searchParams, hash }: URL, resumeAt: number): Embed | null {
  const inPath = /^\/(?:(?:embed|shorts|live|v)\/)?([\w-]{11})\/?$/.exec(pathname)?.[1];
  const id = searchParams.get('v') ?? inPath;
  if (!id || !/^[\w-]{11}$/.test(id)) return null;

  const query = new URLSearchParams({ enablejsapi: '1', origin: location.origin, rel: '0' });
  const start =
    Math.floor(resumeAt) ||
    seconds(searchParams.get('t') ?? searchParams.get('start') ?? timeIn(hash));
  if (start > 0) query.set('start', String(start));
  return { provider: 'youtube', src: `${PLAYER_ORIGINS.youtube}/embed/${id}?${query}` };
}

function vimeo({ pathname, searchParams, hash }: URL, resumeAt: number): Embed | null {
  const path = /^(?:\/channels\/[^/]+|(?:\/.+)?\/videos?)?\/(\d+)(?:\/([\da-f]+))?\/?$/;
  const [, id, keyInPath] = path.exec(pathname) ?? [];
  if (!id) return null;

  const query = new URLSearchParams({ dnt: '1' });
  // An unlisted video plays only with the key from its link.
  const key = searchParams.get('h') ?? keyInPath;
  if (key) query.set('h', key);
  const start = Math.floor(resumeAt) || seconds(timeIn(hash));
  const from = start > 0 ? `#t=${start}s` : '';
  return { provider: 'vimeo', src: `${PLAYER_ORIGINS.vimeo}/video/${id}?${query}${from}` };
}

const timeIn = (hash: string) => new URLSearchParams(hash.slice(1)).get('t') ?? '';

/** Reads `90`, `90s` or `1m30s`. */
function seconds(time: string): number {
  const [, h = 0, m = 0, s = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time) ?? [];
  return Number(h) * 3600 + Number(m) * 60 + Number(s);
}
