import { Module } from '@nestjs/common';
import { CursorService } from './cursor.service';
import { FeedReaderService } from './feed-reader.service';
import { FeedStateRepository } from './feed-state.repository';
import { FeedController } from './feed.controller';
import { FeedReaction } from './feed.reaction';
import { FeedRepository } from './feed.repository';
import { FeedService } from './feed.service';
import { PublicTopicWorker } from './public-topic.worker';
import { TitleProjection } from './title.projection';
import { TitleRepository } from './title.repository';
import { TopicRepository } from './topic.repository';

/** The public events, in one order, which every integration follows. */
@Module({
  controllers: [FeedController],
  providers: [
    CursorService,
    FeedReaderService,
    FeedStateRepository,
    FeedReaction,
    FeedRepository,
    FeedService,
    PublicTopicWorker,
    TitleProjection,
    TitleRepository,
    TopicRepository,
  ],
  exports: [FeedRepository, FeedService],
})
export class FeedModule {}
