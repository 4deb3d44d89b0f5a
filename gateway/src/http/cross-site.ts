import type { FastifyRequest } from 'fastify';

/** Whether a browser sent this on behalf of another site. A script sends neither header. */
export function isCrossSite({ headers, host }: FastifyRequest, address: string): boolean {
  const site = headers['sec-fetch-site'];
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return true;

  const { origin } = headers;
  if (origin === undefined || origin === address) return false;
  // The browser's own header holds even behind a proxy that rewrites Host.
  if (site === 'same-origin') return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}
