import { type ErrorBody, Refusal } from '@academy/contracts';
import { INTERNAL_ERROR, Log } from '@academy/platform';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { RateLimitedError } from './rate-limit.service';

const HEADERS_TOO_LARGE: ErrorBody = {
  statusCode: 431,
  code: 'too_large',
  message: 'The address and headers must be at most 16 KiB.',
};

const UNREADABLE: ErrorBody = {
  statusCode: 400,
  code: 'bad_request',
  message: 'The request is malformed, or came too slowly.',
};

@Catch()
export class HttpErrorFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendError(host.switchToHttp().getResponse(), error, this.log);
  }
}

export function sendError(reply: FastifyReply, err: unknown, log: Log): void {
  const body = err instanceof Refusal ? err.body : refusedByFramework(err, reply);
  if (!body) log.error('A request failed', { requestId: reply.request.id, err });
  if (err instanceof RateLimitedError) reply.header('retry-after', err.retryAfterSeconds);

  const answer = body ?? INTERNAL_ERROR;
  reply.code(answer.statusCode).type('application/json').send(answer);
}

/** For a request that Node could not even read, which has no reply to send with. */
export function refuseUnreadable(error: { code: string }, socket: Socket): void {
  const answer = error.code === 'HPE_HEADER_OVERFLOW' ? HEADERS_TOO_LARGE : UNREADABLE;
  const { statusCode } = answer;
  const head = `HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}\r\nconnection: close\r\ncontent-type: application/json`;
  const body = JSON.stringify(answer);

  if (socket.writable) socket.write(`${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
  socket.destroySoon();
}

/** The frameworks' own messages quote the request, so these replace them. */
function refusedByFramework(error: unknown, { request }: FastifyReply): ErrorBody | undefined {
  const statusCode =
    error instanceof HttpException
      ? error.getStatus()
      : ((error as { statusCode?: number } | null)?.statusCode ?? 500);
  const aboutBody = (code: string, body: string) => ({
    statusCode,
    code,
    message: `body: ${body}`,
    fields: { body },
  });

  switch (statusCode) {
    case 404:
      return { statusCode, code: 'not_found', message: 'There is nothing at this address.' };
    case 413:
      return aboutBody('too_large', `Must be at most ${request.routeOptions.bodyLimit / 1024} KiB`);
    case 415:
      return aboutBody('unsupported_type', 'Must be sent as application/json');
    default:
      if (statusCode >= 500) return undefined;
      return { statusCode, code: 'bad_request', message: 'The address or a header is malformed.' };
  }
}
