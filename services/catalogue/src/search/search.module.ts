import { Module } from '@nestjs/common';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { SearchController } from './search.controller';
import { SearchService } from './search.service';

@Module({
  imports: [ModulesModule, ResourceModule],
  controllers: [SearchController],
  providers: [SearchService],
})
export class SearchModule {}
