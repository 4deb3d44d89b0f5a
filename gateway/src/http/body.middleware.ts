import { invalid } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { errorCodes, type FastifyInstance, type FastifyRequest, type RouteOptions } from 'fastify';
import { MEGABYTE, refusedBody } from './file-body';
import { hashBody } from './idempotency';

export const DEFAULT_BODY_LIMIT = 64 * 1024;

const FILE_TYPE = 'application/octet-stream';
const FORM_TYPES = ['application/x-www-form-urlencoded', 'multipart/form-data'];

const utf8 = new TextDecoder('utf-8', { fatal: true });

const getBodyKind = ({ routeOptions }: FastifyRequest) => routeOptions.config.declared?.body?.kind;
const unsupportedType = () => new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE();

/** Reads each body as its route declares. Refusing forms also keeps other sites' forms out. */
@Injectable()
export class BodyMiddleware {
  constructor({ httpAdapter }: HttpAdapterHost) {
    const server = httpAdapter.getInstance<FastifyInstance>();
    // Here, since Nest has added the routes by the time that it calls `onModuleInit`.
    server.addHook('onRoute', applyDeclaredBody);
    server.removeAllContentTypeParsers();
    server.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, parseJson);
    server.addContentTypeParser(FORM_TYPES, { parseAs: 'buffer' }, (request, _, done) => {
      done(getBodyKind(request) === 'form' ? null : unsupportedType());
    });
    server.addContentTypeParser(FILE_TYPE, (request, _, done) => {
      done(getBodyKind(request) === 'file' ? null : unsupportedType());
    });
  }
}

function applyDeclaredBody(route: RouteOptions): void {
  const body = route.config?.declared?.body;
  if (body?.kind === 'json' || body?.kind === 'raw') route.bodyLimit = body.megabytes * MEGABYTE;
  if (body?.kind === 'file') {
    route.onRequest = ({ headers: { 'content-type': type = FILE_TYPE } }, _, done) => {
      const problem = `Must be sent as ${FILE_TYPE}`;
      done(type === FILE_TYPE ? undefined : refusedBody(415, 'unsupported_type', problem));
    };
  }
}

function parseJson(
  request: FastifyRequest,
  bytes: Buffer,
  done: (error: Error | null, body?: unknown) => void,
): void {
  hashBody(request, bytes);
  if (getBodyKind(request) === 'raw') {
    done(null, bytes);
    return;
  }

  let body: unknown;
  try {
    body = bytes.length > 0 ? JSON.parse(utf8.decode(bytes)) : undefined;
  } catch {
    done(invalid({ body: 'Must be valid JSON, in UTF-8' }));
    return;
  }
  done(null, body);
}
