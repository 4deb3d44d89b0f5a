import { lookup } from 'node:dns/promises';
import type { Endpoint } from '../listen';
import type { Log } from '../log';
import { Connection } from './connection';
import { DRAINING, pingPattern } from './protocol';

export interface ReplicaOptions {
  secret: string;
  log: Log;
  /** A replica is lost, slow or behind, so it may have made a change and sent no notice of it. */
  onPossibleGap?: (service: string) => void;
  resolve?: (host: string) => Promise<{ address: string }[]>;
}

const CHECK_EVERY_MS = 500;
const PING_DEADLINE_MS = 3000;
const SLOW_PING_MS = 1000;

/** The replicas of one service, as they come and go. A name stands for each of its addresses. */
export class ReplicaPool {
  private readonly connections = new Map<string, Connection>();
  private readonly resolved = new Map<Endpoint, Endpoint[]>();
  /** What is being resolved or pinged now, so that one that is slow delays no other. */
  private readonly busy = new Set<Endpoint | string>();
  private readonly lastErrors = new Map<string, string>();
  private timer?: NodeJS.Timeout;
  private closed = false;
  private turn = 0;

  constructor(
    private readonly service: string,
    private readonly targets: Endpoint[],
    private readonly options: ReplicaOptions,
  ) {}

  /** Resolves after a first look, whatever that found. */
  start(): Promise<unknown> {
    this.timer = setInterval(() => void this.check(), CHECK_EVERY_MS);
    return this.check();
  }

  get usable(): Connection[] {
    return [...this.connections.values()].filter(({ usable }) => usable);
  }

  /** The least busy, and of several such each in turn. */
  pick(): Connection | undefined {
    const { usable } = this;
    const now = performance.now();
    const healthy = usable.filter(({ avoidedUntil }) => avoidedUntil <= now);
    const choice = healthy.length > 0 ? healthy : usable;

    const fewest = Math.min(...choice.map(({ inFlight }) => inFlight));
    const leastBusy = choice.filter(({ inFlight }) => inFlight === fewest);
    return leastBusy[this.turn++ % leastBusy.length];
  }

  close(): void {
    this.closed = true;
    clearInterval(this.timer);
    for (const connection of this.connections.values()) connection.close();
  }

  private check(): Promise<unknown> {
    return Promise.all(
      this.targets.map(async (target) => {
        // Known replicas are pinged meanwhile, as a name server that is down can take seconds.
        const known = this.pingAll(target);
        await this.once(target, () => this.resolve(target));
        await Promise.all([known, this.pingAll(target)]);
      }),
    );
  }

  private pingAll(target: Endpoint): Promise<unknown> {
    const endpoints = this.resolved.get(target) ?? [];
    return Promise.all(
      endpoints.map((each) => this.once(endpointKey(each), () => this.ping(each))),
    );
  }

  private async resolve(target: Endpoint): Promise<void> {
    const { resolve = (host) => lookup(host, { all: true }) } = this.options;
    try {
      const found = await resolve(target.host);
      this.resolved.set(
        target,
        found.map(({ address }) => ({ host: address, port: target.port })),
      );
    } catch (error) {
      this.report(endpointKey(target), error);
    }

    const wanted = [...this.resolved.values()].flat().map(endpointKey);
    for (const [key, connection] of this.connections) {
      if (wanted.includes(key)) continue;
      if (connection.usable) this.reportPossibleGap();
      connection.retire();
      this.connections.delete(key);
    }
  }

  private async ping(endpoint: Endpoint): Promise<void> {
    const key = endpointKey(endpoint);
    const known = this.connections.get(key);
    const connection = known?.usable ? known : new Connection(endpoint);
    // Once for each loss: a replica that stays away makes no more changes.
    const wasAnswering = known !== undefined && !this.lastErrors.has(key);
    if (wasAnswering && connection !== known) this.reportPossibleGap();
    const slow = setTimeout(() => {
      if (wasAnswering) this.reportPossibleGap();
    }, SLOW_PING_MS);
    try {
      const answer = await connection.send<{ isBehind?: boolean }>(
        pingPattern(this.service),
        { secret: this.options.secret },
        PING_DEADLINE_MS,
      );
      if (answer?.isBehind) this.reportPossibleGap();
      this.connections.set(key, connection);
      this.lastErrors.delete(key);
      if (this.closed) connection.close();
    } catch (error) {
      if (error !== DRAINING) connection.close();
      if (wasAnswering) this.reportPossibleGap();
      this.report(key, error);
    } finally {
      clearTimeout(slow);
    }
  }

  private reportPossibleGap(): void {
    this.options.onPossibleGap?.(this.service);
  }

  private async once(subject: Endpoint | string, work: () => Promise<void>): Promise<void> {
    if (this.closed || this.busy.has(subject)) return;
    this.busy.add(subject);
    await work().finally(() => this.busy.delete(subject));
  }

  private report(replica: string, err: unknown): void {
    if (this.closed || this.lastErrors.get(replica) === String(err)) return;
    this.lastErrors.set(replica, String(err));
    this.options.log.warn('A replica cannot be used', { service: this.service, replica, err });
  }
}

const endpointKey = ({ host, port }: Endpoint) => `${host}:${port}`;
