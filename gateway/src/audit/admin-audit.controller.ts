import {
  type Actor,
  type AuditChoices,
  type AuditEntry,
  AuditFilter,
  type AuditRecord,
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

const MODULE_ROUTE = /\/admin\/(modules|imports\/questions)(\/|$)/;

const findModuleId = ({ route, targets }: Pick<AuditRecord, 'route' | 'targets'>) =>
  MODULE_ROUTE.test(route) ? targets[0] : undefined;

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
    const modules = await this.audit.loadModules(items.map(findModuleId), context);

    reply.header('x-total-count', total);
    return items.map(({ actorId, userId, courseId: namedCourseId, ...record }) => {
      const module = modules.get(findModuleId(record));
      const courseId = namedCourseId ?? module?.courseId;
      return {
        ...record,
        actor: toNamedUser(actorId),
        user: userId ? toNamedUser(userId) : null,
        module: module ? { id: module.id, title: module.title } : null,
        course: courseId ? toNamedCourse(courseId) : null,
      };
    });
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
    const modules = await this.audit.loadModules(
      items.map(({ details }) => details.moduleId),
      context,
    );

    reply.header('x-total-count', total);
    return items.map(({ actorId, ...record }) => {
      const { courseId, moduleId, sectionId } = record.details;
      const module = modules.get(moduleId);
      return {
        ...record,
        actor: actorId ? toNamedUser(actorId) : null,
        course: courseId ? toNamedCourse(courseId) : null,
        moduleTitle: module?.title ?? null,
        sectionTitle: module?.content.sections.find(({ id }) => id === sectionId)?.title ?? null,
      };
    });
  }
}
