import { conflict, type FeedStatus } from '@academy/contracts';
import { KafkaBus } from '@academy/event-sourcing';
import { JobQueue, Log, Metrics, Settings } from '@academy/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { FeedRepository } from './feed.repository';
import { FeedService } from './feed.service';
import { TopicRepository } from './topic.repository';

const BATCH = 500;

const KEEP_FOR_EVER = { 'retention.ms': '-1' };

/** Copies the feed to Kafka, where there is one. A topic that is new, or made anew, gets all of it. */
@Injectable()
export class PublicTopicWorker implements OnModuleDestroy {
  private readonly name: string;
  private readonly holder = randomUUID();
  private bus?: KafkaBus;

  constructor(
    feed: FeedService,
    jobs: JobQueue,
    settings: Settings,
    log: Log,
    metrics: Metrics,
    private readonly topics: TopicRepository,
    private readonly feedRepository: FeedRepository,
  ) {
    this.name = `${settings.CLUSTER_NAME}.events`;
    if (!settings.KAFKA_BROKERS) return;

    this.bus = new KafkaBus({ settings, log, metrics });
    feed.wakeOnAppend(jobs.loop('public-topic', () => this.sendBatch()));
  }

  async getStatus(): Promise<FeedStatus['topic']> {
    if (!this.bus) return null;
    const sentTo = await this.topics.findPosition(this.name);
    return { name: this.name, behind: await this.feedRepository.countAfter(sentTo) };
  }

  async startOver(): Promise<void> {
    if (!this.bus) throw conflict('no_kafka', 'This academy runs without Kafka.');
    await this.topics.delete(this.name);
  }

  async onModuleDestroy(): Promise<void> {
    const { bus } = this;
    this.bus = undefined;
    await bus?.close();
  }

  private async sendBatch(): Promise<boolean> {
    const sentTo = await this.topics.takeLease(this.name, this.holder);
    if (sentTo === undefined) return false;

    const isNew = await this.bus?.ensureTopic(this.name, KEEP_FOR_EVER);
    if (isNew && sentTo !== '0') {
      await this.startOver();
      return true;
    }

    const { events, readTo } = await this.feedRepository.read(Number(sentTo), BATCH);
    if (!this.bus) return false;
    await this.bus.send(this.name, events);
    await this.topics.advance(this.name, sentTo, readTo);
    return true;
  }
}
