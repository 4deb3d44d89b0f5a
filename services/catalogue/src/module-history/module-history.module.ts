import { Module } from '@nestjs/common';
import { ModulesModule } from '../modules/modules.module';
import { ModuleHistoryController } from './module-history.controller';
import { ModuleHistoryService } from './module-history.service';
import { ModuleVersionProjection } from './module-version.projection';
import { ModuleVersionRepository } from './module-version.repository';

@Module({
  imports: [ModulesModule],
  controllers: [ModuleHistoryController],
  providers: [ModuleHistoryService, ModuleVersionRepository, ModuleVersionProjection],
})
export class ModuleHistoryModule {}
