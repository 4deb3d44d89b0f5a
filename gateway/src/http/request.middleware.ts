import { Refusal } from '@academy/contracts';
import { Log, Metrics, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isCrossSite } from './cross-site';
import { readIdempotencyKey } from './idempotency';
import { RateLimitService } from './rate-limit.service';
import { securityHeaders } from './security-headers';

const READ_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

/** The app's static files, and an address that matches no route, have no declaration. */
function isApiRequest({ routeOptions }: FastifyRequest): boolean {
  const { declared } = routeOptions.config;
  return declared !== undefined && !declared.outsideApi;
}

/** What happens to every request, before its body is read and after its answer is sent. */
@Injectable()
export class RequestMiddleware {
  constructor(
    { httpAdapter }: HttpAdapterHost,
    private readonly limits: RateLimitService,
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly log: Log,
  ) {
    const server = httpAdapter.getInstance<FastifyInstance>();
    const headers = securityHeaders(settings);

    server.addHook('onRequest', async (request, reply) => {
      const isApi = isApiRequest(request);
      reply.headers(isApi ? headers.api : headers.page).header('x-request-id', request.id);
      if (!isApi) return;

      await this.limits.consume('requestsByAddress', request.ip);
      if (!READ_METHODS.has(request.method)) this.checkWrite(request);
    });

    server.addHook('onResponse', (request, reply, done) => {
      if (isApiRequest(request)) this.record(request, reply);
      done();
    });
  }

  private checkWrite(request: FastifyRequest): void {
    if (isCrossSite(request, this.settings.address)) {
      throw new Refusal(403, 'cross_site', 'Another site may not make this request.');
    }
    readIdempotencyKey(request);
  }

  private record(request: FastifyRequest, reply: FastifyReply): void {
    // The route's pattern, never the address: that can hold a token.
    const labels = {
      method: request.method,
      route: request.routeOptions.url ?? '',
      status: reply.statusCode,
    };
    const ms = reply.elapsedTime;
    this.metrics.requests.observe(labels, ms / 1000);
    this.log.info('request', {
      requestId: request.id,
      ...labels,
      ms: Math.round(ms),
      userId: request.user?.actor.id,
      apiKeyId: request.apiKey?.id,
    });
  }
}
