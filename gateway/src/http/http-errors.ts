import { Refusal, type ErrorBody } from '@academy/contracts';
import { INTERNAL_ERROR, Log } from '@academy/platform';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { RateLimited } from './rate-limits';

@Catch()
export class HttpErrors implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendError(host.switchToHttp().getResponse(), error, this.log);
  }
}

export function sendError(reply: FastifyReply, err: unknown, log: Log): void {
  const body = err instanceof Refusal ? err.body : refusedByFramework(err, reply);
  if (!body) log.error('A request failed', { requestId: reply.request.id, err });
  if (err instanceof RateLimited) reply.header('retry-after', err.retryAfterSeconds);

  const answer = body ?? INTERNAL_ERROR;
  reply.code(answer.statusCode).type('application/json').send(answer);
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
