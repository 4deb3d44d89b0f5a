import { Refusal, unavailable, type ErrorBody, type Origin } from '@academy/contracts';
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
export class CallErrors implements RpcExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(err: unknown, host: ArgumentsHost): Observable<never> {
    if (err instanceof Refusal) return throwError(() => err.body);

    const { requestId } = host.switchToRpc().getData<Origin>();
    this.log.error('A call failed', { requestId, err });
    return throwError(() => (isOutage(err) ? unavailable().body : INTERNAL_ERROR));
  }
}
