import type { Actor, RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';
import { PERSONAL_DATA_FILE, PersonalDataService } from './personal-data.service';

/**
 * Downloading and erasing a user's data.
 * @tag Admin: people
 */
@Controller('api/admin/users/:id')
export class AdminPrivacyController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly personalData: PersonalDataService,
  ) {}

  /** @operationId privacyData */
  @Get('data')
  @Authorize('users:export')
  @Audited()
  async download(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const data = await this.personalData.collect(userId, context);
    await this.services.call('accounts.record-export', context, { userId });
    reply.header('content-disposition', PERSONAL_DATA_FILE);
    return data;
  }

  /** @operationId privacyErase */
  @Delete()
  @Authorize('users:erase')
  @Audited()
  @HttpCode(204)
  async erase(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('accounts.erase', context, { userId });
    this.signIns.invalidate(userId);
  }
}
