import { type Actor, CourseStaffInput, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Put } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseSlugPipe, ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';
import { StaffService } from './staff.service';

/** @tag Admin: people */
@Controller('api/admin/courses/:id/staff')
export class AdminCourseStaffController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly staff: StaffService,
  ) {}

  /** @summary List a course's instructors */
  @Get()
  @Authorize('roles:read')
  async list(
    @Param('id', ParseSlugPipe) courseId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.catalogue.getCourse(courseId, context);
    return this.services.call('accounts.list-staff', context, { courseId });
  }

  /** @summary Make a user an instructor of a course */
  @Put(':userId')
  @Authorize('roles:write')
  @Audited()
  @HttpCode(204)
  async give(
    @Param('id', ParseSlugPipe) courseId: string,
    @Param('userId', ParseUuidPipe) userId: string,
    @Body() { role }: CourseStaffInput,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.catalogue.getCourse(courseId, context);
    await this.staff.give(userId, { role, courseId }, context);
  }

  /** @summary Take a course from an instructor */
  @Delete(':userId')
  @Authorize('roles:write')
  @Audited()
  @HttpCode(204)
  async remove(
    @Param('id', ParseSlugPipe) courseId: string,
    @Param('userId', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.staff.remove(userId, { role: 'instructor', courseId }, context);
  }
}
