import {
  type Actor,
  type AuditChoices,
  type AuditEntry,
  AuditFilter,
  Paging,
  type RequestContext,
  type TimelineEntry,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context } from '../routing';
import { AuditService } from './audit.service';

/** @tag Admin: reports */
@Controller('api/admin')
export class AdminAuditController {
  constructor(
    private readonly services: ServiceClient,
    private readonly audit: AuditService,
  ) {}

  @Get('audit')
  @Authorize('audit:read')
  async list(
    @Query() filter: AuditFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AuditEntry[]> {
    const { items, total } = await this.services.call('admin.audit', context, filter);
    const ids = items.flatMap(({ actorId, userId }) => [actorId, userId]);
    const toNamedUser = await this.audit.loadActorNames(ids, context);
    const toNamedCourse = await this.audit.loadCourseNames(context);

    reply.header('x-total-count', total);
    return items.map(({ actorId, userId, courseId, ...record }) => ({
      ...record,
      actor: toNamedUser(actorId),
      user: userId ? toNamedUser(userId) : null,
      course: courseId ? toNamedCourse(courseId) : null,
    }));
  }

  /** @operationId adminAuditChoices */
  @Get('audit/filters')
  @Authorize('audit:read')
  async listFilters(@Context() context: RequestContext<Actor>): Promise<AuditChoices> {
    const { actorIds, areas } = await this.services.call('admin.audit-choices', context, null);
    return { actors: actorIds.map(await this.audit.loadActorNames(actorIds, context)), areas };
  }

  /** @operationId adminAuditTimeline */
  @Get('users/:id/timeline')
  @Authorize('audit:read')
  async getTimeline(
    @Param('id', ParseUuidPipe) userId: string,
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<TimelineEntry[]> {
    const { items, total } = await this.services.call('admin.timeline', context, {
      ...paging,
      userId,
    });
    const toNamedUser = await this.audit.loadActorNames(
      items.map(({ actorId }) => actorId),
      context,
    );
    const toNamedCourse = await this.audit.loadCourseNames(context);

    reply.header('x-total-count', total);
    return items.map(({ actorId, ...record }) => ({
      ...record,
      actor: actorId ? toNamedUser(actorId) : null,
      course: record.details.courseId ? toNamedCourse(record.details.courseId) : null,
    }));
  }
}
