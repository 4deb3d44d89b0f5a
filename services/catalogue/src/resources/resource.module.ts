import { Module } from '@nestjs/common';
import { FileModule } from '../files/file.module';
import { ResourceController } from './resource.controller';
import { ResourceProjection } from './resource.projection';
import { ResourceRepository } from './resource.repository';
import { ResourceService } from './resource.service';

@Module({
  imports: [FileModule],
  controllers: [ResourceController],
  providers: [ResourceService, ResourceRepository, ResourceProjection],
  exports: [ResourceService],
})
export class ResourceModule {}
