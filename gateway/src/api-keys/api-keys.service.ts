import { Refusal, unauthorized, type RequestContext, type Scope } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import {
  applyDecorators,
  createParamDecorator,
  Injectable,
  SetMetadata,
  UseGuards,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { actionOf } from '../routing/admin-action';
import { RateLimits } from '../http/rate-limit.service';
import { originOf, Public, visitor } from '../routing/context.decorator';

declare module 'fastify' {
  interface FastifyRequest {
    apiKeyId?: string;
  }
}

export const SCOPE = Symbol('scope');

/** Keys are not cached, so a revoked one fails at once, at every gateway. */
@Injectable()
export class ApiKeyGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly services: ServiceClient,
    private readonly limits: RateLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const [request, reply] = context.getArgs<[FastifyRequest, FastifyReply]>();
    const known = await this.identify(request, reply);
    request.apiKeyId = known.id;
    await this.limits.spend('requestsByKey', known.id);
    const scope = this.reflector.get<Scope>(SCOPE, context.getHandler());
    if (known.scopes.includes(scope)) return true;
    throw new Refusal(403, 'scope_required', `This needs a key with the scope ${scope}.`);
  }

  async identify(request: FastifyRequest, reply: FastifyReply) {
    const [, key] = /^Bearer +([\w-]{1,100})$/i.exec(request.headers.authorization ?? '') ?? [];
    const known =
      key && (await this.services.call('admin.check-api-key', visitor(request), { key }));
    if (known) return known;

    reply.header('www-authenticate', 'Bearer');
    throw unauthorized();
  }
}

/** Opens a route to API keys with this scope, and to nobody else: a sign-in counts for nothing. */
export const NeedsScope = (scope: Scope): MethodDecorator =>
  applyDecorators(Public(), SetMetadata(SCOPE, scope), UseGuards(ApiKeyGuard));

/** The key, as a call to a service names it. What it changes is audited as an admin's work is. */
export const FromKey = createParamDecorator((_, context): RequestContext => {
  const request = context.getArgByIndex<FastifyRequest>(0);
  if (!request.apiKeyId) throw unauthorized();
  return { ...originOf(request, { id: request.apiKeyId }), action: actionOf(request) };
});
