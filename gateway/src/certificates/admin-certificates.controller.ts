import {
  type Actor,
  CertificateCorrection,
  MetricVerification,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Patch, Put } from '@nestjs/common';
import { UuidParam } from '../http/input';
import { Certificates, issueOf } from './certificates.service';
import { Context } from '../routing/context.decorator';

/**
 * Learners' business metrics and certificates.
 * @tag people
 */
@Controller('api/admin')
export class AdminOutcomesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly certificates: Certificates,
  ) {}

  @Get('users/:id/business-impact')
  metrics(@UuidParam('id') learnerId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.metrics-of', context, { learnerId });
  }

  @Put('business-impact/:id/verification')
  verify(
    @UuidParam('id') id: string,
    @Body() body: MetricVerification,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('progress.verify-metric', context, { ...body, id });
  }

  @Get('users/:id/certificate')
  async certificate(@UuidParam('id') learnerId: string, @Context() context: RequestContext<Actor>) {
    const stored = await this.services.call('progress.certificate-of', context, { learnerId });
    return this.certificates.viewOf(stored, context);
  }

  /** @summary Correct the names on a certificate */
  @Patch('certificates/:id')
  async correct(
    @UuidParam('id') id: string,
    @Body() { name, courseName, version }: CertificateCorrection,
    @Context() context: RequestContext<Actor>,
  ) {
    const stored = await this.services.call('progress.read-certificate', context, { id });
    await this.services.call('accounts.correct-certificate', context, {
      ...issueOf(stored),
      name,
      courseName,
      version,
    });
    return this.certificates.viewOf(stored, context);
  }

  /** @summary List the drafts that were published before, which certificates still require */
  @Get('hidden-modules')
  hiddenModules(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.hidden-modules', context, null);
  }

  @Put('certificates/:id/revocation')
  @HttpCode(204)
  async revoke(@UuidParam('id') id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.revoke-certificate', context, { id, revoked: true });
  }

  @Delete('certificates/:id/revocation')
  @HttpCode(204)
  async reinstate(@UuidParam('id') id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.revoke-certificate', context, { id, revoked: false });
  }
}
