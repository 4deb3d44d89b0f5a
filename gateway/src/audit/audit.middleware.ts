import type { Actor, AdminAction, RequestContext } from '@academy/contracts';
import { Log, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';

/**
 * An action that makes events is logged with them, in their transaction. This catches the others,
 * such as a mail or a download, before their answer leaves. Only the gateway can: a service cannot
 * tell a call that is the action from one that looks something up for it.
 */
@Injectable()
export class AuditMiddleware {
  constructor(
    { httpAdapter }: HttpAdapterHost,
    private readonly services: ServiceClient,
    private readonly log: Log,
  ) {
    httpAdapter.getInstance<FastifyInstance>().addHook('onSend', (request, reply, _, done) => {
      const { action, user, idempotency, id: requestId } = request;
      const isRepeat = idempotency !== undefined && services.wasReplayed(idempotency);
      if (action && user && !isRepeat && reply.statusCode < 400) {
        void this.record(action, { actor: user.actor, requestId }).then(() => {
          done();
        });
      } else {
        done();
      }
    });
  }

  /** The action has happened, so a failure here must not tell the admin that it has not. */
  private async record(action: AdminAction, context: RequestContext<Actor>): Promise<void> {
    const service = this.services.findAnsweringService(action) ?? 'admin';
    try {
      await this.services.call(`${service}.record-action`, { ...context, action }, null);
    } catch (err) {
      const details = { requestId: context.requestId, userId: context.actor.id, ...action, err };
      this.log.error('An action may be missing from the audit trail', details);
    }
  }
}
