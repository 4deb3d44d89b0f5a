import { Refusal, unavailable, type ErrorBody, type RequestContext } from '@academy/contracts';
import { Catch, type ArgumentsHost, type RpcExceptionFilter } from '@nestjs/common';
import { throwError, type Observable } from 'rxjs';
import { isOutage } from '../database/errors';
import type { Log } from '../log';

export const INTERNAL_ERROR: ErrorBody = {
  statusCode: 500,
  code: 'internal_error',
  message: 'Something went wrong on our side.',
};

/** Turns whatever a handler throws into the error body that the gateway passes on. */
@Catch()
export class CallErrorFilter implements RpcExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(err: unknown, host: ArgumentsHost): Observable<never> {
    const { requestId } = host.switchToRpc().getData<RequestContext>();
    const body = toErrorBody(err, requestId, this.log);
    return throwError(() => body);
  }
}

/** Logs what was not expected. */
export function toErrorBody(err: unknown, requestId: string, log: Log): ErrorBody {
  if (err instanceof Refusal) return err.body;

  log.error('A call failed', { requestId, err });
  return isOutage(err) ? unavailable().body : INTERNAL_ERROR;
}

export function isErrorBody(error: unknown): error is ErrorBody {
  return typeof error === 'object' && error !== null && 'statusCode' in error;
}

export const toRefusal = ({ statusCode, code, message, fields }: ErrorBody) =>
  new Refusal(statusCode, code, message, fields);
