import type { Platform } from '@academy/platform';
import cookie from '@fastify/cookie';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyServerOptions } from 'fastify';
import { randomUUID } from 'node:crypto';
import { GatewayModule } from './gateway.module';
import { DEFAULT_BODY_LIMIT } from './http/body.middleware';
import { refuseUnreadable, sendError } from './http/http-error.filter';
import type { GatewayOptions } from './platform.module';

export interface Gateway {
  /** Answers the requests that have begun, then stops. */
  stop(): Promise<void>;
}

export async function startGateway(platform: Platform, options: GatewayOptions): Promise<Gateway> {
  const { listener } = options;
  const { settings, log } = platform;
  const serverOptions: FastifyServerOptions = {
    serverFactory: (handler) => listener.attach(handler),
    trustProxy: settings.TRUST_PROXY ?? false,
    bodyLimit: DEFAULT_BODY_LIMIT,
    genReqId: () => randomUUID(),
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error, _, reply) => {
      sendError(reply, error, log);
    },
  };
  const adapter = new FastifyAdapter({ ...serverOptions, skipMiddie: true });
  const app = await NestFactory.create<NestFastifyApplication>(
    GatewayModule.forRoot(platform, options),
    adapter,
    { logger: false, abortOnError: false, bodyParser: false },
  );

  const server = adapter.getInstance();
  await server.register(cookie, { hook: false });
  await app.init();
  await server.ready();
  listener.open();

  return { stop: () => app.close() };
}
