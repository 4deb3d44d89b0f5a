import type { AdminAction } from '@academy/contracts';
import type { FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by `@Context()` on a request that is audited. */
    action?: AdminAction;
  }
}

/** A path's values are not checked yet, and anything but an id could be personal. */
const ID = /^[\w-]{1,64}$/;

function isAudited({ method, query, routeOptions }: FastifyRequest): boolean {
  const audit = routeOptions.config.declared?.audit ?? 'never';
  if (audit === 'never' || method === 'HEAD') return false;
  return audit === 'always' || (query as { apply?: unknown }).apply === 'true';
}

/** What the audit trail will show of this request, if its route is `@Audited()`. */
export function readAdminAction(request: FastifyRequest): AdminAction | undefined {
  if (!isAudited(request)) return undefined;

  const ids = Object.values(request.params as Record<string, string>).filter((id) => ID.test(id));
  request.action ??= { route: `${request.method} ${request.routeOptions.url}`, ids };
  return request.action;
}
