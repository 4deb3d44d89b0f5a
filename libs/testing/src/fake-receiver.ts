import type { PublicEvent } from '@academy/contracts';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body: string;
  /** A record store gets a statement here. */
  event: PublicEvent;
  /** Of its answer, once it has one. */
  status?: number;
}

export type Answer = number | 'hang' | 'cut' | { status: number; headers: Record<string, string> };

/** An integrator's server, on loopback. */
export class FakeReceiver {
  url = '';
  readonly requests: Received[] = [];
  answer: (request: Received) => Answer = () => 204;

  private readonly server = createServer((request, response) => {
    const { method = '', url = '', headers } = request;
    const respond = (body: string) => {
      const received: Received = {
        method,
        url: new URL(url, this.url),
        headers: headers as Record<string, string>,
        body,
        event: JSON.parse(body || '{}') as PublicEvent,
      };
      this.requests.push(received);

      const answer = this.answer(received);
      if (answer === 'cut') response.destroy();
      if (typeof answer === 'string') return;
      const reply = typeof answer === 'number' ? { status: answer, headers: {} } : answer;
      received.status = reply.status;
      response.writeHead(reply.status, reply.headers).end();
    };
    text(request).then(respond, () => undefined);
  });

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  /** The events that it answered with a success, repeats included. */
  get taken(): PublicEvent[] {
    return this.requests.filter(({ status = 500 }) => status < 300).map(({ event }) => event);
  }
}
