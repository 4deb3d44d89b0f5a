import type { RequestContext } from '@academy/contracts';
import type { FastifyRequest } from 'fastify';
import { readIdempotency } from '../http/idempotency';
import { readAdminAction } from './admin-action';

/** The context of the work that a request asks for. */
export function createContext(
  request: FastifyRequest,
  actor: RequestContext['actor'],
): RequestContext {
  return {
    actor,
    requestId: request.id,
    action: readAdminAction(request),
    idempotency: readIdempotency(request, actor),
  };
}

/** For a call whose answer is a secret, or which spends one: nothing is stored for a repeat. */
export const withoutReplay = <Context extends RequestContext>(context: Context): Context => ({
  ...context,
  idempotency: undefined,
});

/** For what the gateway looks up on the way, such as whose a cookie is. It is never replayed. */
export const lookupContext = (request: FastifyRequest): RequestContext => ({
  actor: null,
  requestId: request.id,
});
