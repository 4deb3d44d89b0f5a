import {
  type Actor,
  CertificateCorrection,
  InCourse,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Put, Query } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, isPermittedIn, requirePermissionIn } from '../routing';
import { CertificatesService, toCertificateIssue } from './certificates.service';

/**
 * @tag Admin: people
 * @operationPrefix adminOutcomes
 */
@Controller('api/admin')
export class AdminCertificatesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly certificates: CertificatesService,
  ) {}

  /** @operationId adminOutcomesCertificate */
  @Get('users/:id/certificate')
  @Authorize('certificates:read')
  async getByLearner(
    @Param('id', ParseUuidPipe) learnerId: string,
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
  ) {
    const holding = { learnerId, courseId };
    const stored = await this.services.call('progress.certificate-of', context, holding);
    return this.certificates.toView(stored, context);
  }

  /** @summary List a learner's certificates in all courses */
  @Get('users/:id/certificates')
  @Authorize('certificates:read')
  listCertificates(
    @Param('id', ParseUuidPipe) learnerId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.certificates.listByLearner(learnerId, context);
  }

  /** @summary Correct the names on a certificate */
  @Patch('certificates/:id')
  @Authorize('certificates:write')
  @Audited()
  async correct(
    @Param('id', ParseUuidPipe) id: string,
    @Body() { name, courseName, version }: CertificateCorrection,
    @Context() context: RequestContext<Actor>,
  ) {
    const stored = await this.services.call('progress.read-certificate', context, { id });
    await this.services.call('accounts.correct-certificate', context, {
      ...toCertificateIssue(stored),
      name,
      courseName,
      version,
    });
    return this.certificates.toView(stored, context);
  }

  /**
   * @summary List the drafts that were published before, which certificates still require
   * @operationId adminOutcomesHiddenModules
   */
  @Get('hidden-modules')
  @Authorize('modules:read', 'per-course')
  listHiddenModules(@Query() { courseId }: InCourse, @Context() context: RequestContext<Actor>) {
    requirePermissionIn(courseId, context.actor, 'modules:read');
    return this.services.call('progress.hidden-modules', context, { courseId });
  }

  /** @summary List the courses whose certificates wait for such drafts */
  @Get('hidden-modules/courses')
  @Authorize('modules:read', 'per-course')
  async listCoursesWithHiddenModules(@Context() context: RequestContext<Actor>) {
    const { courseIds } = await this.services.call(
      'progress.courses-with-hidden-modules',
      context,
      null,
    );
    return {
      courseIds: courseIds.filter((id) => isPermittedIn(id, context.actor, 'modules:read')),
    };
  }

  @Put('certificates/:id/revocation')
  @Authorize('certificates:write')
  @Audited()
  @HttpCode(204)
  async revoke(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.revoke-certificate', context, { id, revoked: true });
  }

  @Delete('certificates/:id/revocation')
  @Authorize('certificates:write')
  @Audited()
  @HttpCode(204)
  async reinstate(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('progress.revoke-certificate', context, { id, revoked: false });
  }
}
