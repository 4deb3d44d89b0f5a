import { type Actor, notFound, type RequestContext } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseUuidPipe } from '../http/param.pipe';
import { AllowAnyOrigin, Authorize, Context } from '../routing';
import { toRevocationList } from './certificate.view';
import { CertificatesService } from './certificates.service';

/** @tag Progress */
@Controller('api')
export class CertificatesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly certificates: CertificatesService,
    private readonly settings: Settings,
  ) {}

  /** @operationId certificatesOwn */
  @Get('certificate')
  @Authorize('signed-in')
  async getOwn(@Context() context: RequestContext<Actor>) {
    const stored = await this.services.call('progress.own-certificate', context, null);
    return this.certificates.toView(stored, context);
  }

  /**
   * @summary Read what the certificate waits for, besides the modules that are listed
   * @operationId certificatesWait
   */
  @Get('certificate/wait')
  @Authorize('signed-in')
  getPending(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.certificate-wait', context, null);
  }

  /** @operationId certificatesCredential */
  @Get('certificate/credential')
  @Authorize('signed-in')
  async getCredential(
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const jwt = await this.certificates.signCredential(context);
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
