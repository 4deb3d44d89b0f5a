import {
  AuditFilter,
  Paging,
  type Actor,
  type AuditChoices,
  type AuditEntry,
  type AuditRecord,
  type RequestContext,
  type TimelineEntry,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { isLowercase, isUUID } from 'class-validator';
import type { FastifyReply } from 'fastify';
import { UuidParam } from '../http/input';
import { Context } from '../routing/context.decorator';
import { namer } from './audit.service';

function userIdOf({ route, targets: [first] }: Omit<AuditRecord, 'actorId'>): string | undefined {
  return /\/(admin\/users|v1\/learners|v1\/enrolments)(\/:|$)/.test(route) &&
    isUUID(first) &&
    isLowercase(first)
    ? first
    : undefined;
}

/** @tag reports */
@Controller('api/admin')
export class AdminAuditController {
  constructor(private readonly services: ServiceClient) {}

  @Get('audit')
  async list(
    @Query() filter: AuditFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AuditEntry[]> {
    const { items, total } = await this.services.call('admin.audit', context, filter);
    const ids = items.flatMap((record) => [record.actorId, userIdOf(record)]);
    const named = await namer(this.services, context, ids);

    reply.header('x-total-count', total);
    return items.map(({ actorId, ...record }) => {
      const userId = userIdOf(record);
      return { ...record, actor: named(actorId), user: userId ? named(userId) : null };
    });
  }

  @Get('audit/filters')
  async choices(@Context() context: RequestContext<Actor>): Promise<AuditChoices> {
    const { actorIds, areas } = await this.services.call('admin.audit-choices', context, null);
    return { actors: actorIds.map(await namer(this.services, context, actorIds)), areas };
  }

  @Get('users/:id/timeline')
  async timeline(
    @UuidParam('id') userId: string,
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<TimelineEntry[]> {
    const { items, total } = await this.services.call('admin.timeline', context, {
      ...paging,
      userId,
    });
    const named = await namer(
      this.services,
      context,
      items.map(({ actorId }) => actorId),
    );

    reply.header('x-total-count', total);
    return items.map(({ actorId, ...record }) => ({
      ...record,
      actor: actorId ? named(actorId) : null,
    }));
  }
}
