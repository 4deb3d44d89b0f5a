import { Refusal } from '@academy/contracts';
import type { Platform } from '@academy/platform';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isCrossSite } from './cross-site';
import { readIdempotencyKey } from './idempotency';
import type { RateLimits } from './rate-limit.service';
import { securityHeaders } from './security-headers';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

/** By the route that matched, since an address can spell the same path in many ways. */
function apiRouteOf({ routeOptions: { url } }: FastifyRequest): string | undefined {
  return url?.startsWith('/api/') ? url : undefined;
}

/** What happens to every request, before any route and after it. */
export function addHooks(
  server: FastifyInstance,
  { settings, log, metrics }: Platform,
  limits: RateLimits,
) {
  const headers = securityHeaders(settings);
  const { address } = settings;

  server.addHook('onRequest', async (request, reply) => {
    const api = apiRouteOf(request) !== undefined;
    reply.headers(api ? headers.api : headers.page).header('x-request-id', request.id);
    if (!api) return;

    await limits.spend('requestsByAddress', request.ip);
    if (READS.has(request.method)) return;

    if (isCrossSite(request, address)) {
      throw new Refusal(403, 'cross_site', 'Another site may not make this request.');
    }
    readIdempotencyKey(request);
  });

  server.addHook('onResponse', (request, reply, done) => {
    const route = apiRouteOf(request);
    // The route's pattern, never the address: that can hold a token.
    if (route) {
      const what = { method: request.method, route, status: reply.statusCode };
      const ms = reply.elapsedTime;
      metrics.requests.observe(what, ms / 1000);
      log.info('request', {
        requestId: request.id,
        ...what,
        ms: Math.round(ms),
        userId: request.user?.actor.id,
        apiKeyId: request.apiKeyId,
      });
    }
    done();
  });
}
