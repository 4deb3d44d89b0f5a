import { Controller, Get, NotFoundException, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { policyWithNonce } from '../http/security-headers';
import { Authorize, OutsideApi } from '../routing';
import { createManifest, MANIFEST_PATH } from './manifest';
import { WebAppService } from './web-app.service';

/** The API, and files that are not there, such as /robots.txt. */
const NOT_A_SCREEN = /^\/(api|health|assets|artwork|[^/?]+\.\w+)(\/|\?|$)/;

/** @undocumented */
@Controller()
export class WebAppController {
  constructor(private readonly webApp: WebAppService) {}

  @Get(MANIFEST_PATH)
  @Authorize('public')
  @OutsideApi()
  async getManifest(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    const { texts } = await this.webApp.gatherPageFacts(request);
    reply.header('cache-control', 'no-cache');
    // Not the shipped name, which an installed app would then take.
    if (!texts) return reply.code(503).send();
    return reply.type('application/manifest+json').send(createManifest(texts.brand));
  }

  /** The app's page, at every address that no other route has. */
  @Get('*')
  @Authorize('public')
  @OutsideApi()
  async getPage(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    if (NOT_A_SCREEN.test(request.url)) throw new NotFoundException();

    const nonce = randomUUID();
    const page = await this.webApp.renderPage(request, nonce);
    reply.header('content-security-policy', policyWithNonce(nonce));
    return reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8').send(page);
  }
}
