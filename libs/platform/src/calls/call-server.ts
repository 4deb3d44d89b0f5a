import type { RequestContext } from '@academy/contracts';
import { ServerTCP, type MessageHandler } from '@nestjs/microservices';
import { timingSafeEqual } from 'node:crypto';
import type { AddressInfo, Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { throwError } from 'rxjs';
import { cannotListen, type Endpoint } from '../listen';
import type { IdempotentHandler } from './idempotent-handler';
import { BatchingSocket } from './batching-socket';
import { DRAINING, pingPattern, WRONG_SECRET, type Envelope } from './protocol';
import { toPacketStream } from './streaming';

export interface CallServerOptions extends Endpoint {
  service: string;
  secret: string;
  handleIdempotently: IdempotentHandler;
  /** Tells gateways, in the answer to their ping, that notices are held up here. */
  isBehind?: () => boolean;
  /** Awaited once a call's work has been committed. */
  beforeAnswer?: (call: string, context: RequestContext) => Promise<void> | undefined;
  onAnswered?: (call: string, context: RequestContext, seconds: number) => void;
}

const DRAIN_MS = 10_000;

/** Nest's TCP server, with what it lacks: a shared secret, a ping, and draining. */
export class CallServer extends ServerTCP {
  private readonly secret: Buffer;
  private inFlight = 0;
  private draining = false;

  constructor(private readonly setup: CallServerOptions) {
    super({ host: setup.host, port: setup.port, socketClass: BatchingSocket });
    this.secret = Buffer.from(setup.secret);
    // By the service's name, so that an address that leads to another service gets no calls.
    this.addHandler(pingPattern(setup.service), () =>
      Promise.resolve({ isBehind: setup.isBehind?.() }),
    );
  }

  get endpoint(): Endpoint {
    const { address, port } = this.unwrap<Server>().address() as AddressInfo;
    return { host: address, port };
  }

  override listen(done: (error?: unknown) => void): void {
    const server = this.unwrap<Server>().once('error', (error) => {
      done(cannotListen(error, this.setup, 'SERVICE_PORT'));
    });
    server.listen(this.port, this.host, done);
  }

  override addHandler(call: string, handler: MessageHandler): void {
    super.addHandler(call, async (envelope: Partial<Envelope> | null, context: unknown) => {
      if (!this.isValidSecret(envelope?.secret)) return throwError(() => WRONG_SECRET);
      if (this.draining) return throwError(() => DRAINING);

      const { request, streamed, idempotent } = envelope ?? {};
      const handle = async (request: Envelope['request']) => {
        const began = performance.now();
        this.inFlight++;
        try {
          const run = (): Promise<unknown> => handler(request, context);
          const answer = await (request && idempotent
            ? this.setup.handleIdempotently(idempotent, request.requestId, run)
            : run());
          if (request) await this.setup.beforeAnswer?.(call, request);
          return answer;
        } finally {
          this.inFlight--;
          if (request) this.setup.onAnswered?.(call, request, (performance.now() - began) / 1000);
        }
      };
      return request && streamed
        ? toPacketStream((ends) => handle({ ...request, ...ends }))
        : handle(request);
    });
  }

  /** Nest first tries each name as JSON, which costs an exception on every call. */
  override getHandlerByPattern(call: string): MessageHandler | null {
    return this.messageHandlers.get(call) ?? null;
  }

  /**
   * Turns new calls away, to be sent elsewhere, and finishes the others. A gateway hangs up once
   * it has heard that, so waiting for the last one means that no call is cut off on its way here.
   */
  async drain(): Promise<void> {
    this.draining = true;
    this.unwrap<Server>().close();

    const deadline = performance.now() + DRAIN_MS;
    while (this.inFlight + this.openSockets.size > 0 && performance.now() < deadline)
      await sleep(10);
  }

  private isValidSecret(secret: unknown): boolean {
    const given = Buffer.from(typeof secret === 'string' ? secret : '');
    return given.length === this.secret.length && timingSafeEqual(given, this.secret);
  }
}
