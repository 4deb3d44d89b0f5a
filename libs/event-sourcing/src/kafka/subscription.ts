import type { RecordedEvent } from '@academy/contracts';
import { SECOND, Worker, type Log, type Metrics } from '@academy/platform';
import type { Batch, Consumer, EachBatchPayload, Kafka } from 'kafkajs';
import type { Inbox } from '../delivery/inbox';
import { eventIn } from './messages';
import { isReference } from './references';
import { ensureTopics } from './topics';

export interface Group {
  groupId: string;
  topics: string[];
}

/** How long the partitions of a replica that was killed wait for another to take them. */
const SESSION_MS = 10 * SECOND;
const STORE_AT_ONCE = 500;

/** One service's place in its consumer group. It only stores events: handlers work from the inbox. */
export class Subscription {
  joined = false;
  private consumer?: Consumer;
  private crash?: Error;
  private readonly supervisor: Worker;

  constructor(
    private readonly kafka: Kafka,
    private readonly group: Group,
    private readonly inbox: Inbox,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {
    this.supervisor = new Worker({
      name: 'kafka',
      log,
      pollMs: SECOND,
      step: () => this.keepRunning(),
    });
    this.supervisor.start();
  }

  async stop(): Promise<void> {
    await this.supervisor.stop();
    await this.leave();
  }

  /** kafkajs restarts a consumer after only some errors, so it is replaced here after any. */
  private async keepRunning(): Promise<boolean> {
    if (!this.consumer) await this.join().catch((error: unknown) => (this.crash = error as Error));

    const { crash } = this;
    if (!crash) return false;
    await this.leave();
    throw crash;
  }

  private async join(): Promise<void> {
    const { groupId, topics } = this.group;
    await ensureTopics(this.kafka, topics, this.log);

    const consumer = this.kafka.consumer({
      groupId,
      sessionTimeout: SESSION_MS,
      rebalanceTimeout: 2 * SESSION_MS,
      heartbeatInterval: SECOND,
      maxWaitTimeInMs: 500,
      allowAutoTopicCreation: false,
      retry: { retries: 2, restartOnFailure: () => Promise.resolve(false) },
    });
    this.consumer = consumer;
    consumer.on(consumer.events.GROUP_JOIN, () => (this.joined = true));
    consumer.on(consumer.events.CRASH, ({ payload }) => {
      if (consumer !== this.consumer) return;
      this.joined = false;
      this.crash = payload.error;
      this.supervisor.wake();
    });

    await consumer.connect();
    await consumer.subscribe({ topics, fromBeginning: true });
    await consumer.run({ eachBatch: (payload) => this.store(payload) });
  }

  private async leave(): Promise<void> {
    const { consumer } = this;
    this.consumer = undefined;
    this.crash = undefined;
    this.joined = false;
    await consumer?.disconnect().catch(() => undefined);
  }

  /** The batch's offset is committed only if this resolves. */
  private async store(payload: EachBatchPayload): Promise<void> {
    const events = this.parseEvents(payload.batch);
    while (events.length > 0) {
      // A reference is stored alone, as the event that it stands for is large.
      const next = events.slice(0, STORE_AT_ONCE).findIndex(isReference);
      if (next === 0) await this.storeReferred(events.shift() as RecordedEvent);
      else await this.inbox.receive(events.splice(0, next === -1 ? STORE_AT_ONCE : next));
      await payload.heartbeat();
    }
  }

  private async storeReferred(reference: RecordedEvent): Promise<void> {
    if (await this.inbox.receiveFromLog(reference)) return;
    this.log.error('A message refers to an event that is in no log, and was skipped', {
      eventId: reference.id,
    });
  }

  private parseEvents({ topic, partition, messages }: Batch): RecordedEvent[] {
    return messages.flatMap(({ value, offset }) => {
      try {
        return eventIn(value);
      } catch (err) {
        this.metrics.malformed.inc({ topic });
        this.log.error('A malformed message was skipped', { topic, partition, offset, err });
        return [];
      }
    });
  }
}
