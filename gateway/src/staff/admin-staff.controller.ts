import {
  type Actor,
  type AssignableRole,
  type RequestContext,
  StaffInvitation,
  type StaffRole,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ParseAssignableRolePipe, ParseStaffRolePipe, ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';
import { StaffService } from './staff.service';

/** @tag Admin: people */
@Controller('api/admin')
export class AdminStaffController {
  constructor(
    private readonly services: ServiceClient,
    private readonly staff: StaffService,
  ) {}

  /** @summary List the admins and the staff */
  @Get('staff')
  @Authorize('roles:read')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.list-staff', context, {});
  }

  /**
   * Makes the account if the address has none, and mails its owner.
   * @summary Give a staff role to an address
   */
  @Post('staff/:role')
  @Authorize('roles:write')
  @Audited()
  invite(
    @Param('role', ParseAssignableRolePipe) role: AssignableRole,
    @Body() invitation: StaffInvitation,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.staff.invite(role, invitation, context);
  }

  /** @summary Give a user the support or the finance role */
  @Put('users/:id/staff-roles/:role')
  @Authorize('roles:write')
  @Audited()
  @HttpCode(204)
  async give(
    @Param('id', ParseUuidPipe) userId: string,
    @Param('role', ParseStaffRolePipe) role: StaffRole,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.staff.give(userId, { role, courseId: null }, context);
  }

  /** @summary Take the support or the finance role from a user */
  @Delete('users/:id/staff-roles/:role')
  @Authorize('roles:write')
  @Audited()
  @HttpCode(204)
  async remove(
    @Param('id', ParseUuidPipe) userId: string,
    @Param('role', ParseStaffRolePipe) role: StaffRole,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.staff.remove(userId, { role, courseId: null }, context);
  }
}
