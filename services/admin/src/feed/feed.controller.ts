import type { CallRequest } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Cursors } from './cursor.service';
import { Feed } from './feed.service';
import { PublicTopic } from './public-topic.worker';

@Controller()
export class FeedController {
  constructor(
    private readonly db: Database,
    private readonly feed: Feed,
    private readonly cursors: Cursors,
    private readonly topic: PublicTopic,
  ) {}

  @HandleCall('admin.feed')
  async page({ input: { after, limit, type } }: CallRequest<'admin.feed'>) {
    const { events, readTo } = await this.feed.read(
      await this.cursors.positionOf(after),
      limit,
      type,
    );
    return { events, next: await this.cursors.after(readTo) };
  }

  @HandleCall('admin.feed-end')
  async end() {
    return this.cursors.after(await this.feed.end());
  }

  @HandleCall('admin.feed-status')
  async status() {
    const [early] = await this.db.query<{ count: number }>(
      'select count(*)::int from admin.feed_early',
    );
    return {
      events: await this.feed.countAfter(0),
      early: early?.count ?? 0,
      topic: await this.topic.status(),
    };
  }

  @HandleCall('admin.republish')
  republish() {
    return this.topic.startOver();
  }
}
