import { ClientTCP } from '@nestjs/microservices';
import { firstValueFrom, timeout } from 'rxjs';
import type { Endpoint } from '../listen';
import { BatchingSocket } from './batching-socket';
import { DRAINING, type Envelope } from './protocol';

/** One socket to one replica. It is never reopened: whoever needs it again makes another. */
export class Connection {
  inFlight = 0;
  /** False once the socket has closed, or the replica has said that it is stopping. */
  usable = true;
  /** Until then, other replicas are preferred. */
  shunnedUntil = 0;
  private readonly client: ClientTCP;

  constructor({ host, port }: Endpoint) {
    this.client = new ClientTCP({ host, port, socketClass: BatchingSocket });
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
