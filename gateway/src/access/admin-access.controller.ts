import {
  type AccessSource,
  type Actor,
  CourseFilter,
  GrantInput,
  hasAccessByRole,
  InCourse,
  isOpenToAll,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Put, Query } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, hasPermission, refuseOwnBenefit } from '../routing';

/** @tag Admin: people */
@Controller('api/admin/users/:id/access')
export class AdminAccessController {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly catalogue: CatalogueService,
  ) {}

  /** @operationId adminAccessSources */
  @Get()
  @Authorize('users:read')
  async listSources(
    @Param('id', ParseUuidPipe) userId: string,
    @Query() { courseId }: CourseFilter,
    @Context() context: RequestContext<Actor>,
  ): Promise<AccessSource[]> {
    const { role } = await this.accounts.findById(userId, context);
    const entitlements = await this.services.call('payments.access-sources', context, { userId });
    const sources: AccessSource[] = entitlements.filter(
      (each) => !courseId || each.courseId === courseId,
    );
    if (hasAccessByRole(role)) sources.push({ kind: 'role' });
    if (isOpenToAll(context.actor.accessMode)) sources.push({ kind: 'open' });
    return sources;
  }

  /**
   * Granting again replaces the end date.
   * @summary Grant a course
   */
  @Put()
  @Authorize('access:grant')
  @Audited()
  @HttpCode(204)
  async grant(
    @Param('id', ParseUuidPipe) userId: string,
    @Body() grant: GrantInput,
    @Context() context: RequestContext<Actor>,
  ) {
    refuseOwnBenefit(context.actor, userId);
    await this.accounts.findById(userId, context);
    await this.catalogue.getCourse(grant.courseId, context);
    const extendOnly = !hasPermission(context.actor, 'access:revoke');
    await this.services.call('payments.grant', context, { ...grant, userId, extendOnly });
  }

  /** @summary End all of a user's access to a course */
  @Delete()
  @Authorize('access:revoke')
  @Audited()
  @HttpCode(204)
  async revoke(
    @Param('id', ParseUuidPipe) userId: string,
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.accounts.findById(userId, context);
    await this.catalogue.getCourse(courseId, context);
    await this.services.call('payments.revoke', context, { userId, courseId });
  }
}
