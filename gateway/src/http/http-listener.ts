import { listen, SECOND, type Settings } from '@academy/platform';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setBodyDeadline } from './body-deadline';
import { drainOnClose } from './drain-on-close';

const DRAIN_MS = 10 * SECOND;

const TIMEOUTS = {
  // Longer than the 60 s of common proxies, so that they are the ones to close idle connections.
  keepAliveTimeout: 72 * SECOND,
  headersTimeout: 60 * SECOND,
  // `setBodyDeadline` does its work.
  requestTimeout: 0,
};

/**
 * The public port. It is taken before anything else starts, so that a busy port is reported at
 * once. Requests that come before the academy is ready wait for it.
 */
export class HttpListener {
  private waiting: Parameters<RequestListener>[] | undefined = [];
  private handler?: RequestListener;

  private readonly server = createServer(TIMEOUTS, (request, response) => {
    setBodyDeadline(request);
    if (this.waiting) this.waiting.push([request, response]);
    else this.handler?.(request, response);
  }).on('connection', drainOnClose);

  static async listen({ HOST, PORT }: Settings): Promise<HttpListener> {
    const listener = new HttpListener();
    await listen(listener.server, { host: HOST, port: PORT }, 'PORT');
    return listener;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  attach(handler: RequestListener): Server {
    this.handler = handler;
    return this.server;
  }

  open(): void {
    const early = this.waiting ?? [];
    this.waiting = undefined;
    for (const exchange of early) this.handler?.(...exchange);
  }

  async close(): Promise<void> {
    if (!this.server.listening) return;

    const closed = once(this.server.close(), 'close');
    const deadline = performance.now() + (this.waiting ? 0 : DRAIN_MS);
    // A kept-alive connection becomes idle only when its last answer has been sent.
    const sweep = setInterval(() => {
      if (performance.now() < deadline) this.server.closeIdleConnections();
      else this.server.closeAllConnections();
    }, 20);
    await closed;
    clearInterval(sweep);
  }
}
