import type { PublicEvent } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { toCloudEvent } from './envelope';
import { FeedRepository } from './feed.repository';
import type { Selection } from './select-publishable';

/** Appends to the feed, and wakes the channels that follow it, each with a position of its own. */
@Injectable()
export class FeedService {
  private readonly followers: { wake(): void }[] = [];

  constructor(
    private readonly db: Database,
    private readonly feedRepository: FeedRepository,
  ) {}

  wakeOnAppend(follower: { wake(): void }): void {
    this.followers.push(follower);
  }

  /** The lock lasts until the commit, so nobody can see an event before all those ahead of it. */
  async append(publishable: Selection['publishable']): Promise<void> {
    await this.db.lockByName('feed');
    let position = await this.feedRepository.findLastPosition();
    const gaps = await this.feedRepository.listGapsAfter(position);

    const events: PublicEvent[] = [];
    for (const { source, bodies } of publishable) {
      const due = gaps.filter(({ since }) => !since || new Date(source.time) > since);
      position = Math.max(position, ...due.map((gap) => Number(gap.position)));
      for (const [index, body] of bodies.entries()) {
        position += 1;
        events.push(toCloudEvent(body, source, index, position));
      }
    }

    await this.feedRepository.insert(events);
    this.db.afterCommit(() => {
      for (const follower of this.followers) follower.wake();
    });
  }
}
