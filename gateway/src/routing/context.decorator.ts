import {
  type Actor,
  type Proofs,
  type RequestContext,
  unauthorized,
  type User,
} from '@academy/contracts';
import { createParamDecorator, SetMetadata, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { actionOf } from './admin-action';
import { idempotencyOf, visitorScope } from '../http/idempotency';
import { browserTokenOf, proofsOf } from '../http/buyer-cookie';
import type { Identity } from '../sign-in/sign-in.service';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by Passport on every route that is not public. */
    user?: Identity;
  }
}

export const IS_PUBLIC = Symbol('public');

/** Opens a route to visitors. Every other route needs a sign-in. */
export const Public = (): MethodDecorator => SetMetadata(IS_PUBLIC, true);

const requestOf = (context: ExecutionContext) => context.getArgByIndex<FastifyRequest>(0);

function identityOf({ user }: FastifyRequest): Identity {
  if (!user) throw unauthorized();
  return user;
}

/** A caller who can show what orders are theirs. */
export interface Asker extends RequestContext<Actor> {
  proofs(): Proofs;
}

/** The signed-in user, as a call to a service names them. */
export const Context = createParamDecorator((_, context): Asker => {
  const request = requestOf(context);
  const { actor, user } = identityOf(request);
  const action = actor.role === 'admin' ? actionOf(request) : undefined;
  const idempotency = idempotencyOf(request, actor.id);
  return {
    actor,
    requestId: request.id,
    action,
    idempotency,
    proofs: () => proofsOf(user, request),
  };
});

/** The same, for a public route. */
export const VisitorContext = createParamDecorator((_, context) =>
  originOf(requestOf(context), null),
);

/** For the work of a public route, whose caller may be signed in. */
export function originOf(request: FastifyRequest, actor: RequestContext['actor']): RequestContext {
  const idempotency = request.idempotencyKey
    ? idempotencyOf(request, actor?.id ?? visitorScope(request, browserTokenOf(request)))
    : undefined;
  return { actor, requestId: request.id, idempotency };
}

/** For what the gateway looks up on the way, such as whose a cookie is. It is never replayed. */
export const visitor = (request: FastifyRequest): RequestContext => ({
  actor: null,
  requestId: request.id,
});

export const CurrentUser = createParamDecorator(
  (_, context): User => identityOf(requestOf(context)).user,
);
