import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { SearchController } from './search.controller';

@Module({
  imports: [AccessModule],
  controllers: [SearchController],
})
export class SearchModule {}
