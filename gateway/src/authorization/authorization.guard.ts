import { Refusal, unauthorized } from '@academy/contracts';
import { Injectable, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RateLimits } from '../http/rate-limit.service';
import { IS_PUBLIC } from '../routing/context.decorator';
import { SignIns } from '../sign-in/sign-in.service';

export const adminRequired = () => new Refusal(403, 'admin_required', 'Only an admin may do this.');

/** Guards every route. One under `/api/admin` needs the role by its path, so none can forget it. */
@Injectable()
export class SignInGuard extends AuthGuard('sign-in') {
  constructor(
    private readonly reflector: Reflector,
    private readonly signIns: SignIns,
    private readonly limits: RateLimits,
  ) {
    super();
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const [request, reply] = context.getArgs<[FastifyRequest, FastifyReply]>();
    const forAdmins = request.routeOptions.url?.startsWith('/api/admin');
    if (!forAdmins && this.reflector.get(IS_PUBLIC, context.getHandler())) return true;

    await super.canActivate(context);
    const actor = request.user?.actor;
    if (!actor) throw unauthorized();

    this.signIns.renewCookie(request, reply);
    await this.limits.spend('requestsByUser', actor.id);
    if (forAdmins && actor.role !== 'admin') throw adminRequired();
    return true;
  }

  /** Passes on a failure to reach `accounts`, which must not look like being signed out. */
  override handleRequest<Identity>(error: Error | null, identity: Identity): Identity {
    if (error) throw error;
    return identity;
  }
}
