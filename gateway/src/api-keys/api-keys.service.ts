import { type KeyRights, unauthorized } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { lookupContext } from '../routing';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by the guard on a route that needs a scope. */
    apiKey?: KeyRights;
  }
}

@Injectable()
export class ApiKeysService {
  constructor(private readonly services: ServiceClient) {}

  /** Keys are not cached, so a revoked one fails at once, at every gateway. */
  async authenticate(request: FastifyRequest, reply: FastifyReply) {
    const [, key] = /^Bearer +([\w-]{1,100})$/i.exec(request.headers.authorization ?? '') ?? [];
    const found =
      key && (await this.services.call('admin.check-api-key', lookupContext(request), { key }));
    if (found) return found;

    reply.header('www-authenticate', 'Bearer');
    throw unauthorized();
  }
}
