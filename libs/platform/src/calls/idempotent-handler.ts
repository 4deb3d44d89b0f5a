import { isObservable, lastValueFrom, throwError } from 'rxjs';
import type { IdempotentCall, IdempotencyService } from '../idempotency/idempotency.service';
import type { Log } from '../log';
import { toErrorBody, isErrorBody, toRefusal } from './call-error.filter';

/** Runs one of Nest's handlers. Like it, it reports a refusal as an observable that fails. */
export type IdempotentHandler = (
  call: IdempotentCall,
  requestId: string,
  handle: () => Promise<unknown>,
) => Promise<unknown>;

export function createIdempotentHandler(calls: IdempotencyService, log: Log): IdempotentHandler {
  return async (call, requestId, handle) => {
    try {
      return await calls.run(call, () => unwrapAnswer(handle));
    } catch (err) {
      const body = toErrorBody(err, requestId, log);
      return throwError(() => body);
    }
  };
}

async function unwrapAnswer(handle: () => Promise<unknown>): Promise<unknown> {
  const result = await handle();
  if (!isObservable(result)) return result ?? null;

  return lastValueFrom(result).catch((error: unknown) => {
    throw isErrorBody(error) ? toRefusal(error) : error;
  });
}
