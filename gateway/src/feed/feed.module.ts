import { Module } from '@nestjs/common';
import { ApiKeysModule } from '../api-keys/api-keys.module';
import { AdminFeedController } from './admin-feed.controller';
import { FeedController } from './feed.controller';
import { FeedService } from './feed.service';

@Module({
  imports: [ApiKeysModule],
  controllers: [FeedController, AdminFeedController],
  providers: [FeedService],
})
export class FeedModule {}
