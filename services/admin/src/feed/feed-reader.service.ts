import type { InputOf } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { CursorService } from './cursor.service';
import { FeedStateRepository } from './feed-state.repository';
import { FeedRepository } from './feed.repository';
import { PublicTopicWorker } from './public-topic.worker';

@Injectable()
export class FeedReaderService {
  constructor(
    private readonly cursors: CursorService,
    private readonly topic: PublicTopicWorker,
    private readonly feedRepository: FeedRepository,
    private readonly feedState: FeedStateRepository,
  ) {}

  async readPage({ after, limit, type }: InputOf<'admin.feed'>) {
    const { events, readTo } = await this.feedRepository.read(
      await this.cursors.decode(after),
      limit,
      type,
    );
    return { events, next: await this.cursors.encode(readTo) };
  }

  async getEndCursor() {
    return this.cursors.encode(await this.feedRepository.findLastPosition());
  }

  async getStatus() {
    return {
      events: await this.feedRepository.countAfter(0),
      early: await this.feedState.countEarly(),
      topic: await this.topic.getStatus(),
    };
  }

  republish() {
    return this.topic.startOver();
  }
}
