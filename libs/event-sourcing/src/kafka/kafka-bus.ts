import type { RecordedEvent } from '@academy/contracts';
import { withTimeout, type Platform } from '@academy/platform';
import type { Kafka, Producer } from 'kafkajs';
import type { Bus } from '../delivery/bus';
import type { Inbox } from '../delivery/inbox';
import { getPublisher } from '../features/apply-projections';
import { kafkaClient } from './client';
import { loadKafkajs } from './load-kafkajs';
import type { TopicConfig } from './create-topic';
import type { Keyed } from './messages';
import { sendEvents } from './send';
import { Subscription } from './subscription';
import { ensureTopics, filledTopics, readLag, withAdmin } from './topics';

/** A topic and a consumer group for each service. It connects in the background. */
export class KafkaBus implements Bus {
  private readonly kafka: Kafka;
  private readonly producers = new Map<string, Producer>();
  private readonly subscriptions: Subscription[] = [];

  constructor(private readonly platform: Pick<Platform, 'settings' | 'log' | 'metrics'>) {
    this.kafka = kafkaClient(platform.settings);
  }

  subscribe(inbox: Inbox): void {
    const { log, metrics } = this.platform;
    const { service } = inbox;
    const groupId = this.toKafkaName(service);
    const topics = [
      ...new Set([...inbox.types].map((type) => this.toKafkaName(getPublisher(type)))),
    ];
    if (topics.length === 0) return;

    this.subscriptions.push(
      new Subscription(this.kafka, { groupId, topics }, inbox, log.child(service), metrics),
    );
    for (const topic of topics) metrics.malformed.inc({ topic }, 0);
    metrics.sample(async () => {
      // No figure is better than an old one, which is usually a reassuring zero.
      const lag = await withTimeout(2500, readLag(this.kafka, groupId, topics)).catch(
        () => undefined,
      );
      if (lag === undefined) metrics.lag.remove({ service });
      else metrics.lag.set({ service }, lag);
    });
  }

  async publish(events: RecordedEvent[]): Promise<void> {
    const [first] = events;
    if (first)
      await this.send(this.toKafkaName(getPublisher(first.type)), events, { mayRefer: true });
  }

  async send(topic: string, events: Keyed[], options?: { mayRefer: boolean }): Promise<void> {
    try {
      const producer = this.producers.get(topic) ?? (await this.connect(topic));
      await sendEvents(producer, topic, events, options);
    } catch (error) {
      // The next try starts afresh, which also makes the topic again if Kafka has lost it.
      await this.disconnect(topic);
      throw error;
    }
  }

  /** Makes a topic if it is missing, and says whether it was. It looks again only after a failure. */
  async ensureTopic(topic: string, config: TopicConfig): Promise<boolean> {
    if (this.producers.has(topic)) return false;
    return (await ensureTopics(this.kafka, [topic], this.platform.log, config)).length > 0;
  }

  /** Whether the brokers answer, and every subscriber has joined its group. */
  async isUp(): Promise<boolean> {
    if (!this.subscriptions.every(({ joined }) => joined)) return false;
    await withAdmin(this.kafka, (admin) => admin.describeCluster());
    return true;
  }

  /** The topics of these publishers that hold events. */
  topicsInUse(publishers: string[]): Promise<string[]> {
    return filledTopics(
      this.kafka,
      publishers.map((name) => this.toKafkaName(name)),
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.subscriptions.map((each) => each.stop()));
    for (const topic of [...this.producers.keys()]) await this.disconnect(topic);
  }

  private toKafkaName(service: string): string {
    return `${this.platform.settings.CLUSTER_NAME}.${service}`;
  }

  private async connect(topic: string): Promise<Producer> {
    await ensureTopics(this.kafka, [topic], this.platform.log);
    // Not the idempotent kind, which kafkajs implements doubtfully. Inboxes drop repeats anyway.
    const producer = this.kafka.producer({
      createPartitioner: loadKafkajs().Partitioners.DefaultPartitioner,
      allowAutoTopicCreation: false,
      retry: { retries: 2 },
    });
    this.producers.set(topic, producer);
    await producer.connect();
    return producer;
  }

  private async disconnect(topic: string): Promise<void> {
    const producer = this.producers.get(topic);
    this.producers.delete(topic);
    await producer?.disconnect().catch(() => undefined);
  }
}
