import { Module } from '@nestjs/common';
import { OutlineProjection } from './outline.projection';
import { OutlineRepository } from './outline.repository';
import { OutlineService } from './outline.service';

@Module({
  providers: [OutlineService, OutlineRepository, OutlineProjection],
  exports: [OutlineService],
})
export class OutlineModule {}
