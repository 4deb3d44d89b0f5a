import {
  type Account,
  type KeyRights,
  type OwnershipProofs,
  type RequestContext,
  unauthorized,
} from '@academy/contracts';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { readProofs } from '../http/buyer-cookie';
import { createContext } from './request-context';

const getRequest = (execution: ExecutionContext) => execution.getArgByIndex<FastifyRequest>(0);

function findActor({ user: signIn, apiKey }: FastifyRequest): RequestContext['actor'] {
  if (signIn) return signIn.actor;
  return apiKey ? { id: apiKey.id } : null;
}

function requireUser({ user: signIn }: FastifyRequest): Account {
  if (!signIn) throw unauthorized();
  return signIn.user;
}

/**
 * What a call to a service needs to know about the request. It is a `RequestContext<Actor>` where
 * the route needs a sign-in. On a public route its actor is null, and with an API key only an id.
 */
export const Context = createParamDecorator((_, execution): RequestContext => {
  const request = getRequest(execution);
  return createContext(request, findActor(request));
});

export const CurrentUser = createParamDecorator((_, execution): Account =>
  requireUser(getRequest(execution)),
);

/** On a route that needs a scope. */
export const CurrentKey = createParamDecorator((_, execution): KeyRights => {
  const { apiKey } = getRequest(execution);
  if (!apiKey) throw unauthorized();
  return apiKey;
});

/** What shows `payments` which orders and invitations are the signed-in user's. */
export const CurrentProofs = createParamDecorator((_, execution): OwnershipProofs => {
  const request = getRequest(execution);
  return readProofs(requireUser(request), request);
});
