import type { AdminAction } from '@academy/contracts';
import type { FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by `@From()` on a request that is audited. */
    action?: AdminAction;
  }
}

type Query = Partial<Record<string, unknown>>;

const DOWNLOAD = /(\.csv|\.zip|\/data)$/;

/** A path's values are not checked yet, and anything but an id could be personal. */
const ID = /^[\w-]{1,64}$/;

function isAudited({ method, query }: FastifyRequest, pattern: string): boolean {
  if (!/^\/api\/(admin|v1)\//.test(pattern) || method === 'HEAD') return false;
  if (pattern.startsWith('/api/admin/imports/')) return (query as Query).apply === 'true';
  return method !== 'GET' || DOWNLOAD.test(pattern);
}

/** Every write by an admin or a key is an action, and so is a download. An import's preview is none. */
export function actionOf(request: FastifyRequest): AdminAction | undefined {
  const pattern = request.routeOptions.url ?? '';
  if (!isAudited(request, pattern)) return undefined;

  const ids = Object.values(request.params as Record<string, string>).filter((id) => ID.test(id));
  return (request.action ??= { route: `${request.method} ${pattern}`, ids });
}
