import type { Platform, ServiceClient } from '@academy/platform';
import cookie from '@fastify/cookie';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyServerOptions } from 'fastify';
import { randomUUID } from 'node:crypto';
import { acceptModuleBodies } from './admin/content/module-bodies';
import { GatewayModule } from './gateway.module';
import type { HttpListener } from './http/http-listener';
import { addHooks } from './http/hooks';
import { refuseUnreadable, sendError } from './http/http-errors';
import { acceptJson, BODY_LIMIT } from './http/json-body';
import { RateLimits } from './http/rate-limits';
import { serveWebApp } from './http/web-app';
import { FeedWatch } from './integrations/feed-watch';
import { OpenPages } from './live/open-pages';
import { serveViewer } from './openapi/viewer';
import { SignIns } from './sign-in/sign-ins';
import { Sites } from './site/sites';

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
