import { CertificateCorrection, MetricVerification, type Caller } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Patch, Put } from '@nestjs/common';
import { UuidParam } from '../../http/input';
import { Certificates, issueOf } from '../../progress/certificates';
import { From } from '../../sign-in/decorators';

/** Learners' business metrics and certificates. */
@Controller('api/admin')
export class AdminOutcomesController {
  constructor(
    private readonly services: Services,
    private readonly certificates: Certificates,
  ) {}

  @Get('users/:id/business-impact')
  metrics(@UuidParam('id') learnerId: string, @From() from: Caller) {
    return this.services.call('progress.metrics-of', from, { learnerId });
  }

  @Put('business-impact/:id/verification')
  verify(@UuidParam('id') id: string, @Body() body: MetricVerification, @From() from: Caller) {
    return this.services.call('progress.verify-metric', from, { ...body, id });
  }

  @Get('users/:id/certificate')
  async certificate(@UuidParam('id') learnerId: string, @From() from: Caller) {
    const stored = await this.services.call('progress.certificate-of', from, { learnerId });
    return this.certificates.viewOf(stored, from);
  }

  /** @summary Correct the names on a certificate */
  @Patch('certificates/:id')
  async correct(
    @UuidParam('id') id: string,
    @Body() { name, courseName, version }: CertificateCorrection,
    @From() from: Caller,
  ) {
    const stored = await this.services.call('progress.read-certificate', from, { id });
    await this.services.call('accounts.correct-certificate', from, {
      ...issueOf(stored),
      name,
      courseName,
      version,
    });
    return this.certificates.viewOf(stored, from);
  }

  /** @summary List the drafts that were published before, which certificates still require */
  @Get('hidden-modules')
  hiddenModules(@From() from: Caller) {
    return this.services.call('progress.hidden-modules', from, null);
  }

  @Put('certificates/:id/revocation')
  @HttpCode(204)
  async revoke(@UuidParam('id') id: string, @From() from: Caller) {
    await this.services.call('progress.revoke-certificate', from, { id, revoked: true });
  }

  @Delete('certificates/:id/revocation')
  @HttpCode(204)
  async reinstate(@UuidParam('id') id: string, @From() from: Caller) {
    await this.services.call('progress.revoke-certificate', from, { id, revoked: false });
  }
}
