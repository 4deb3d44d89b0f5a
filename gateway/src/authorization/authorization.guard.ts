import { isScope, type Scope, unauthorized } from '@academy/contracts';
import { type ExecutionContext, Injectable } from '@nestjs/common';
import { AuthGuard } from '@nestjs/passport';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiKeysService } from '../api-keys/api-keys.service';
import { RateLimitService } from '../http/rate-limit.service';
import { SignInService } from '../sign-in/sign-in.service';
import { scopeRequired } from './authorization.errors';
import { requireStaffPermission } from './require-staff-permission';

/** Enforces the permission that each route declares with `@Authorize`. */
@Injectable()
export class AuthorizationGuard extends AuthGuard('sign-in') {
  constructor(
    private readonly signIns: SignInService,
    private readonly apiKeys: ApiKeysService,
    private readonly limits: RateLimitService,
  ) {
    super();
  }

  override async canActivate(execution: ExecutionContext): Promise<boolean> {
    const [request, reply] = execution.getArgs<[FastifyRequest, FastifyReply]>();
    const { permission, perCourse } = request.routeOptions.config.declared ?? {};
    if (permission === undefined) return false;
    if (permission === 'public') return true;
    if (isScope(permission)) return this.checkApiKey(permission, request, reply);

    await super.canActivate(execution);
    const signIn = request.user;
    if (!signIn) throw unauthorized();

    this.signIns.renewCookie(request, reply);
    await this.limits.consume('requestsByUser', signIn.actor.id);
    if (permission !== 'signed-in') requireStaffPermission(signIn, permission, perCourse);
    return true;
  }

  /** Passes on a failure to reach `accounts`, which must not look like being signed out. */
  override handleRequest<Result>(error: Error | null, signIn: Result): Result {
    if (error) throw error;
    return signIn;
  }

  private async checkApiKey(scope: Scope, request: FastifyRequest, reply: FastifyReply) {
    const key = await this.apiKeys.authenticate(request, reply);
    request.apiKey = key;
    await this.limits.consume('requestsByKey', key.id);
    if (!key.scopes.includes(scope)) throw scopeRequired(scope);
    return true;
  }
}
