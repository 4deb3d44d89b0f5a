import { conflict, type FeedStatus } from '@academy/contracts';
import { KafkaBus } from '@academy/event-sourcing';
import { Database, JobQueue, Log, Metrics, Settings, type Queries } from '@academy/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Feed } from './feed.service';

const BATCH = 500;

/** After this, another replica may send the same batch. Each event's first copy is still in order. */
const LEASE = '5 seconds';

const KEEP_FOR_EVER = { 'retention.ms': '-1' };

/** A restored academy starts with empty topics, even if one has the name of an earlier one. */
export const forgetTopics = (db: Queries) => db.query('delete from admin.topics');

/** Copies the feed to Kafka, where there is one. A topic that is new, or made anew, gets all of it. */
@Injectable()
export class PublicTopic implements OnModuleDestroy {
  private readonly name: string;
  private readonly holder = randomUUID();
  private bus?: KafkaBus;

  constructor(
    private readonly db: Database,
    private readonly feed: Feed,
    jobs: JobQueue,
    settings: Settings,
    log: Log,
    metrics: Metrics,
  ) {
    this.name = `${settings.CLUSTER_NAME}.events`;
    if (!settings.KAFKA_BROKERS) return;

    this.bus = new KafkaBus({ settings, log, metrics });
    feed.wakeOnGrowth(jobs.loop('public-topic', () => this.sendBatch()));
  }

  async status(): Promise<FeedStatus['topic']> {
    if (!this.bus) return null;
    const [topic] = await this.db.query<{ sent_to: string }>(
      'select sent_to from admin.topics where name = $1',
      [this.name],
    );
    return { name: this.name, behind: await this.feed.countAfter(Number(topic?.sent_to ?? 0)) };
  }

  async startOver(): Promise<void> {
    if (!this.bus) throw conflict('no_kafka', 'This academy runs without Kafka.');
    await this.db.query('delete from admin.topics where name = $1', [this.name]);
  }

  async onModuleDestroy(): Promise<void> {
    const { bus } = this;
    this.bus = undefined;
    await bus?.close();
  }

  private async sendBatch(): Promise<boolean> {
    const [lease] = await this.db.query<{ sent_to: string }>(
      `insert into admin.topics as topic (name, holder, held_until)
       select $1, $2, now() + '${LEASE}'
       where (select max(position) from admin.feed) >
         coalesce((select sent_to from admin.topics where name = $1), 0)
       on conflict (name) do update set holder = $2, held_until = excluded.held_until
       where topic.holder is null or topic.holder = $2 or topic.held_until < now()
       returning sent_to`,
      [this.name, this.holder],
    );
    if (!lease) return false;

    const isNew = await this.bus?.make(this.name, KEEP_FOR_EVER);
    if (isNew && lease.sent_to !== '0') return this.startOver().then(() => true);

    const { events, readTo } = await this.feed.read(Number(lease.sent_to), BATCH);
    if (!this.bus) return false;
    await this.bus.send(this.name, events);
    await this.db.query(
      'update admin.topics set sent_to = $3, holder = null where name = $1 and sent_to = $2',
      [this.name, lease.sent_to, readTo],
    );
    return true;
  }
}
