import type { Streaming } from '@academy/contracts';
import { ClientTCP } from '@nestjs/microservices';
import { filter, firstValueFrom, fromEvent, takeUntil, tap, timeout } from 'rxjs';
import type { Endpoint } from '../listen';
import { BatchingSocket } from './batching-socket';
import { DRAINING, type Envelope, type StreamPacket } from './protocol';

/** One socket to one replica. It is never reopened: whoever needs it again makes another. */
export class Connection {
  inFlight = 0;
  /** False once the socket has closed, or the replica has said that it is stopping. */
  usable = true;
  /** Until this `performance.now()`, other replicas are preferred. */
  avoidedUntil = 0;
  private wasOpened = false;
  private readonly client: ClientTCP;

  constructor(private readonly endpoint: Endpoint) {
    const { host, port } = endpoint;
    this.client = new ClientTCP({ host, port, socketClass: BatchingSocket });
    this.client.on('connect', () => (this.wasOpened = true));
    this.client.on('close', () => (this.usable = false));
  }

  async send<Answer>(
    pattern: string,
    envelope: Envelope,
    deadlineMs: number,
  ): Promise<Answer | null> {
    this.inFlight++;
    try {
      const answers = this.client.send<Answer>(pattern, envelope).pipe(timeout(deadlineMs));
      return (await firstValueFrom(answers, { defaultValue: null })) ?? null;
    } catch (error) {
      if (error === DRAINING) this.usable = false;
      throw error;
    } finally {
      if (--this.inFlight === 0 && !this.usable) this.close();
    }
  }

  /** Has a socket of its own, since hanging up is how it is stopped. It then has no answer. */
  async stream(
    pattern: string,
    envelope: Envelope,
    deadlineMs: number,
    { emit, stopped }: Streaming<unknown>,
  ): Promise<unknown> {
    if (stopped.aborted) return undefined;

    const own = new Connection(this.endpoint);
    this.inFlight++;
    try {
      const last = own.client.send<StreamPacket>(pattern, { ...envelope, streamed: true }).pipe(
        timeout(deadlineMs),
        tap((packet) => {
          if ('part' in packet) emit(packet.part);
        }),
        filter((packet) => 'answer' in packet),
        takeUntil(fromEvent(stopped, 'abort')),
      );
      return (await firstValueFrom(last, { defaultValue: undefined }))?.answer;
    } catch (error) {
      // A replica that is stopping takes no new sockets. Either way the call has not run.
      if (error === DRAINING || !own.wasOpened) this.usable = false;
      throw own.wasOpened ? error : DRAINING;
    } finally {
      own.close();
      if (--this.inFlight === 0 && !this.usable) this.close();
    }
  }

  /** Hangs up once the calls in flight have their answers. */
  retire(): void {
    this.usable = false;
    if (this.inFlight === 0) this.close();
  }

  /** Fails the calls in flight. */
  close(): void {
    this.usable = false;
    // `ClientTCP.close` only half-closes, and would wait for ever on a replica that is frozen.
    (this.client as unknown as { socket: BatchingSocket | null }).socket?.netSocket.destroy();
    this.client.close();
  }
}
