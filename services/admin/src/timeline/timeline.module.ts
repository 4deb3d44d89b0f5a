import { Module } from '@nestjs/common';
import { TimelineController } from './timeline.controller';
import { TimelineProjection } from './timeline.projection';
import { TimelineRepository } from './timeline.repository';
import { TimelineService } from './timeline.service';

/** What has happened to one person. */
@Module({
  controllers: [TimelineController],
  providers: [TimelineProjection, TimelineRepository, TimelineService],
})
export class TimelineModule {}
