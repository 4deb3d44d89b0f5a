import type { Streaming } from '@academy/contracts';
import { from, isObservable, map, mergeMap, Observable, of } from 'rxjs';
import { SECOND } from '../clock';
import type { StreamPacket } from './protocol';

/** Well within a call's deadline, which a stream has anew for each packet. */
const HEARTBEAT_MS = 3 * SECOND;

/** A handler's parts, then its answer. Nest unsubscribes when the caller's socket closes. */
export function toPacketStream(
  handle: (streaming: Streaming<unknown>) => Promise<unknown>,
): Observable<StreamPacket> {
  return new Observable((packets) => {
    const stop = new AbortController();
    const heartbeat = setInterval(() => {
      packets.next({});
    }, HEARTBEAT_MS);
    const emit = (part: unknown) => {
      packets.next({ part });
    };

    from(handle({ emit, stopped: stop.signal }))
      .pipe(
        // A refusal comes back as an observable that fails.
        mergeMap((result) => (isObservable(result) ? result : of(result))),
        map((answer) => ({ answer })),
      )
      .subscribe(packets);

    return () => {
      clearInterval(heartbeat);
      stop.abort();
    };
  });
}
