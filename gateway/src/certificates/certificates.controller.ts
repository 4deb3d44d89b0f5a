import { type Actor, notFound, type RequestContext } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Resources } from '../resources/resources.service';
import { AnySiteMayRead } from '../routing/allow-any-origin.decorator';
import { UuidParam } from '../http/input';
import { Context, VisitorContext, Public } from '../routing/context.decorator';
import { Certificates } from './certificates.service';

/** @tag progress */
@Controller('api')
export class CertificatesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly certificates: Certificates,
    private readonly resources: Resources,
    private readonly settings: Settings,
  ) {}

  @Get('certificate')
  async own(@Context() context: RequestContext<Actor>) {
    const stored = await this.services.call('progress.own-certificate', context, null);
    return this.certificates.viewOf(stored, context);
  }

  /** @summary Read what the certificate waits for, besides the modules that are listed */
  @Get('certificate/wait')
  wait(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.certificate-wait', context, null);
  }

  @Get('certificate/credential')
  async credential(
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const learnerId = context.actor.id;
    const stored = await this.services.call('progress.certificate-of', context, { learnerId });
    const names = stored && (await this.certificates.namesOn(stored, context));
    if (!names) throw notFound('Certificate');

    const issuerName = (await this.resources.get(context)).texts.brand.name;
    const jwt = await this.services.call('progress.credential', context, { ...names, issuerName });
    reply.type('text/plain').header('content-disposition', 'attachment; filename="open-badge.jwt"');
    return jwt;
  }

  @Public()
  @Get('certificates/:id')
  async read(@UuidParam('id') id: string, @VisitorContext() context: RequestContext) {
    const stored = await this.services.call('progress.read-certificate', context, { id });
    const certificate = await this.certificates.viewOf(stored, context);
    if (!certificate) throw notFound('Certificate');
    return certificate;
  }

  /** A revocation list of its own for each, as a shared one would give their addresses away. */
  @Public()
  @Get('certificates/:id/status')
  @AnySiteMayRead()
  async status(@UuidParam('id') id: string, @VisitorContext() context: RequestContext) {
    const { revoked } = await this.services.call('progress.certificate-status', context, { id });
    const { address } = this.settings;
    const entries = revoked ? [{ id: `${address}/certificate/${id}`, revoked }] : [];
    return {
      id: `${address}/api/certificates/${id}/status`,
      issuer: address,
      // 1EdTech's validator reads the first name, and its earlier versions read the second.
      revokedCredential: entries,
      revokedCredentials: entries,
    };
  }

  @Public()
  @Get('signing-keys/:id')
  @AnySiteMayRead()
  key(@UuidParam('id') id: string, @VisitorContext() context: RequestContext) {
    return this.services.call('progress.signing-key', context, { id });
  }
}
