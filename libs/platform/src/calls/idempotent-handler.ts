import { isObservable, lastValueFrom, throwError } from 'rxjs';
import type { IdempotentCall, IdempotentCalls } from '../idempotency/idempotency.service';
import type { Log } from '../log';
import { errorBodyOf, isErrorBody, refusalOf } from './call-error.filter';

/** Runs one of Nest's handlers. Like it, it reports a refusal as an observable that fails. */
export type AnswerOnce = (
  call: IdempotentCall,
  requestId: string,
  handle: () => Promise<unknown>,
) => Promise<unknown>;

export function answeringOnce(calls: IdempotentCalls, log: Log): AnswerOnce {
  return async (call, requestId, handle) => {
    try {
      return await calls.run(call, () => answerOf(handle));
    } catch (err) {
      const body = errorBodyOf(err, requestId, log);
      return throwError(() => body);
    }
  };
}

async function answerOf(handle: () => Promise<unknown>): Promise<unknown> {
  const result = await handle();
  if (!isObservable(result)) return result ?? null;

  return lastValueFrom(result).catch((error: unknown) => {
    throw isErrorBody(error) ? refusalOf(error) : error;
  });
}
