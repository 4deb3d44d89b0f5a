import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { collectDefaultMetrics } from 'prom-client';
import { listen, type Endpoint } from '../listen';
import { withTimeout } from '../with-timeout';
import type { Metrics } from './metrics';

interface Dependency {
  name: string;
  /** Without an essential one the process is not ready. Without another it is only degraded. */
  essential: boolean;
  isUp: () => boolean | Promise<boolean>;
}

const CHECK_MS = 2000;

/** One process's liveness, readiness and metrics, on a port of their own that is never public. */
export class Monitor {
  /** False while the process is starting, and again once it has begun to stop. */
  serving = false;
  private readonly dependencies: Dependency[] = [];
  private readonly server = createServer((request, response) => {
    this.answer(request.url?.split('?')[0], response).catch(() => response.destroy());
  });

  constructor(private readonly metrics: Metrics) {
    metrics.sample(() => this.check());
  }

  dependOn(dependency: Dependency): void {
    this.dependencies.push(dependency);
  }

  listen(endpoint: Endpoint): Promise<void> {
    collectDefaultMetrics({ register: this.metrics.registry, eventLoopMonitoringPrecision: 100 });
    return listen(this.server, endpoint, 'MONITOR_PORT');
  }

  async close(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  private async answer(path: string | undefined, response: ServerResponse): Promise<void> {
    const json = (status: number, body: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

    if (path === '/health/live') {
      json(200, { status: 'ok' });
    } else if (path === '/health/ready') {
      const down = await this.check();
      const ready = this.serving && !down.some(({ essential }) => essential);
      const statusIfReady = down.length > 0 ? 'degraded' : 'ok';
      const status = ready ? statusIfReady : 'unavailable';
      json(ready ? 200 : 503, { status, down: down.map(({ name }) => name) });
    } else if (path === '/metrics') {
      const text = await this.metrics.scrape();
      response.writeHead(200, { 'content-type': this.metrics.registry.contentType }).end(text);
    } else {
      json(404, { status: 'not_found' });
    }
  }

  /** Returns what is down. */
  private async check(): Promise<Dependency[]> {
    const answers = await Promise.all(
      this.dependencies.map(async ({ name, isUp }) => {
        const up = await withTimeout(CHECK_MS, Promise.resolve(isUp())).catch(() => false);
        this.metrics.dependencies.set({ dependency: name }, Number(up));
        return up;
      }),
    );
    return this.dependencies.filter((_, index) => !answers[index]);
  }
}
