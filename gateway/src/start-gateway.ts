import type { Platform, ServiceClient } from '@academy/platform';
import cookie from '@fastify/cookie';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyServerOptions } from 'fastify';
import { randomUUID } from 'node:crypto';
import { acceptModuleBodies } from './authorization/large-body.middleware';
import { GatewayModule } from './gateway.module';
import type { HttpListener } from './http/http-listener';
import { addHooks } from './http/request.middleware';
import { refuseUnreadable, sendError } from './http/http-error.filter';
import { acceptJson, BODY_LIMIT } from './http/body.middleware';
import { RateLimits } from './http/rate-limit.service';
import { serveWebApp } from './web-app/web-app.controller';
import { FeedWatch } from './feed/feed.service';
import { OpenPages } from './live/live.service';
import { serveViewer } from './openapi/api-docs.controller';
import { SignIns } from './sign-in/sign-in.service';
import { Sites } from './site/site.service';

export interface Gateway {
  /** Answers the requests that have begun, then stops. */
  stop(): Promise<void>;
}

/** `webRoot` is the folder of the built SPA. */
export async function startGateway(
  platform: Platform,
  {
    listener,
    services,
    webRoot,
  }: { listener: HttpListener; services: ServiceClient; webRoot: string },
): Promise<Gateway> {
  const { settings, log } = platform;
  const options: FastifyServerOptions = {
    serverFactory: (handler) => listener.attach(handler),
    trustProxy: settings.TRUST_PROXY ?? false,
    bodyLimit: BODY_LIMIT,
    genReqId: () => randomUUID(),
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error, _, reply) => {
      sendError(reply, error, log);
    },
  };
  const adapter = new FastifyAdapter({ ...options, skipMiddie: true });
  const app = await NestFactory.create<NestFastifyApplication>(
    GatewayModule.on(platform, services),
    adapter,
    { logger: false, abortOnError: false, bodyParser: false },
  );

  const server = adapter.getInstance();
  addHooks(server, platform, app.get(RateLimits));
  acceptJson(server);
  acceptModuleBodies(server, app.get(SignIns));
  await server.register(cookie, { hook: false });
  await serveWebApp(server, webRoot, (request) => app.get(Sites).headOf(request));
  serveViewer(server);

  await app.init();
  await server.ready();
  listener.open();

  return {
    async stop() {
      const closing = listener.close();
      app.get(OpenPages).closeAll();
      app.get(FeedWatch).isClosing = true;
      await closing;
      await app.close();
    },
  };
}
