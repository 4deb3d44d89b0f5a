import type { InputOf } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { CursorService } from './cursor.service';
import { toAskedVersion } from './event-versions';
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

  async readPage({
    after,
    limit,
    type: types = [],
    courseId: courseIds = [],
  }: InputOf<'admin.feed'>) {
    const { events, readTo } = await this.feedRepository.read(
      await this.cursors.decode(after),
      limit,
      { types, courseIds },
    );
    return {
      events: events.map((event) => toAskedVersion(event, types)),
      next: await this.cursors.encode(readTo),
    };
  }

  async getEndCursor() {
    return this.cursors.encode(await this.feedRepository.findLastPosition());
  }

  async getStatus({ courseId }: InputOf<'admin.feed-status'>) {
    return {
      events: await (courseId
        ? this.feedRepository.countByCourse(courseId)
        : this.feedRepository.countAfter(0)),
      early: await this.feedState.countEarly(),
      topic: await this.topic.getStatus(),
    };
  }

  republish() {
    return this.topic.startOver();
  }
}
