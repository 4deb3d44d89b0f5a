import { Refusal, unavailable, type ErrorBody, type Origin } from '@academy/contracts';
import { Catch, type ArgumentsHost, type RpcExceptionFilter } from '@nestjs/common';
import { ServerTCP, type MessageHandler } from '@nestjs/microservices';
import { timingSafeEqual } from 'node:crypto';
import type { AddressInfo, Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { throwError, type Observable } from 'rxjs';
import { isOutage } from '../database/errors';
import type { Log } from '../log';
import { BatchingSocket } from './batching-socket';

export interface Endpoint {
  host: string;
  port: number;
}

export interface Envelope {
  secret: string;
  asked: Origin & { input: unknown };
}

export const INTERNAL_ERROR: ErrorBody = {
  statusCode: 500,
  code: 'internal_error',
  message: 'Something went wrong on our side.',
};

const DRAIN_MS = 5000;

/** Nest's TCP server, with the two things that it lacks: a shared secret, and draining. */
export class CallServer extends ServerTCP {
  private readonly secret: Buffer;
  private inFlight = 0;

  constructor(endpoint: Endpoint, secret: string) {
    super({ ...endpoint, socketClass: BatchingSocket });
    this.secret = Buffer.from(secret);
  }

  get endpoint(): Endpoint {
    const { address, port } = this.unwrap<Server>().address() as AddressInfo;
    return { host: address, port };
  }

  override addHandler(pattern: unknown, handler: MessageHandler): void {
    super.addHandler(pattern, async (envelope: Partial<Envelope> | null, context: unknown) => {
      if (!this.knows(envelope?.secret)) return throwError(() => 'Wrong secret');
      this.inFlight++;
      try {
        return (await handler(envelope?.asked, context)) as unknown;
      } finally {
        this.inFlight--;
      }
    });
  }

  /** Waits for the calls that have begun, and for their answers to be written. */
  async drain(): Promise<void> {
    const deadline = performance.now() + DRAIN_MS;
    do await sleep(10);
    while (this.inFlight > 0 && performance.now() < deadline);
    await sleep(10);
  }

  private knows(secret: unknown): boolean {
    const given = Buffer.from(typeof secret === 'string' ? secret : '');
    return given.length === this.secret.length && timingSafeEqual(given, this.secret);
  }
}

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
