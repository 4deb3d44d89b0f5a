import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { withTimeout } from '../with-timeout';

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** Every metric of the academy. docs/operations/monitoring.md says what to alert on. */
export class Metrics {
  readonly registry = new Registry();
  private readonly samplers: (() => unknown)[] = [];

  readonly requests = this.histogram(
    'request_seconds',
    'API requests',
    'method',
    'route',
    'status',
  );
  readonly calls = this.histogram('call_seconds', 'Calls that a service answered', 'call');
  readonly replicas = this.gauge('replicas', 'Replicas that the gateway can reach', 'service');
  readonly dependencies = this.gauge('dependency_up', '1 if it can be used, else 0', 'dependency');

  readonly outbox = this.gauge('outbox_events', 'Events not yet published', 'service');
  readonly lag = this.gauge(
    'consumer_lag_events',
    'Events on Kafka not yet in the inbox',
    'service',
  );
  readonly inbox = this.gauge('inbox_events', 'Events received and not yet handled', 'service');
  readonly parked = this.gauge('parked_events', 'Events that wait for an operator', 'service');
  readonly failingJobs = this.gauge('failing_jobs', 'Jobs, such as mail, being retried', 'service');
  readonly failedJobs = this.gauge('failed_jobs', 'Jobs that wait for an admin', 'service');
  readonly failingWebhooks = this.gauge('failing_webhooks', 'Webhooks being refused', 'service');
  readonly malformed = new Counter({
    name: 'academy_malformed_messages_total',
    help: 'Kafka messages that were not events, and were skipped',
    labelNames: ['topic'],
    registers: [this.registry],
  });

  /** Runs before each scrape, to set gauges. If it fails, they keep their last values. */
  sample(sampler: () => unknown): void {
    this.samplers.push(sampler);
  }

  async scrape(): Promise<string> {
    const sampled = Promise.allSettled(this.samplers.map(async (sampler) => await sampler()));
    await withTimeout(3000, sampled).catch(() => undefined);
    return this.registry.metrics();
  }

  private gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ name: `academy_${name}`, help, labelNames, registers: [this.registry] });
  }

  private histogram(name: string, help: string, ...labelNames: string[]): Histogram {
    const options = { help, labelNames, buckets: SECONDS, registers: [this.registry] };
    return new Histogram({ name: `academy_${name}`, ...options });
  }
}
