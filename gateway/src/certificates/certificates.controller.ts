import {
  type Actor,
  InCourse,
  notFound,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CourseService } from '../course/course.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { AllowAnyOrigin, Authorize, Context, CurrentProofs } from '../routing';
import { toRevocationList } from './certificate.view';
import { CertificatesService } from './certificates.service';

/** @tag Progress */
@Controller('api')
export class CertificatesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly certificates: CertificatesService,
    private readonly course: CourseService,
    private readonly settings: Settings,
  ) {}

  /** @operationId certificatesOwn */
  @Get('certificate')
  @Authorize('signed-in')
  getOwn(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.certificates.findOwn(courseId, context, proofs);
  }

  /** @summary List the learner's certificates in all courses */
  @Get('certificates')
  @Authorize('signed-in')
  listOwn(@Context() context: RequestContext<Actor>) {
    return this.certificates.listByLearner(context.actor.id, context);
  }

  /**
   * @summary Read what the certificate waits for, besides the modules that are listed
   * @operationId certificatesWait
   */
  @Get('certificate/wait')
  @Authorize('signed-in')
  async getPending(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.course.requireVisible(courseId, context, proofs);
    return this.services.call('progress.certificate-wait', context, { courseId });
  }

  /** @operationId certificatesCredential */
  @Get('certificate/credential')
  @Authorize('signed-in')
  async getCredential(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const jwt = await this.certificates.signCredential(courseId, context);
    reply.type('text/plain').header('content-disposition', 'attachment; filename="open-badge.jwt"');
    return jwt;
  }

  @Get('certificates/:id')
  @Authorize('public')
  async read(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext) {
    const stored = await this.services.call('progress.read-certificate', context, { id });
    const certificate = await this.certificates.toView(stored, context);
    if (!certificate) throw notFound('Certificate');
    return certificate;
  }

  /**
   * A revocation list of its own for each, as a shared one would give their addresses away.
   * @operationId certificatesStatus
   */
  @Get('certificates/:id/status')
  @Authorize('public')
  @AllowAnyOrigin()
  async getStatus(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext) {
    const { revoked } = await this.services.call('progress.certificate-status', context, { id });
    return toRevocationList(this.settings.address, id, revoked);
  }

  /** @operationId certificatesKey */
  @Get('signing-keys/:id')
  @Authorize('public')
  @AllowAnyOrigin()
  getSigningKey(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext) {
    return this.services.call('progress.signing-key', context, { id });
  }
}
