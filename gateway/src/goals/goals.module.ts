import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { AdminChallengesController } from './admin-challenges.controller';
import { AdminQuestsController } from './admin-quests.controller';
import { GoalsController } from './goals.controller';

@Module({
  imports: [AccessModule, CatalogueModule],
  controllers: [GoalsController, AdminChallengesController, AdminQuestsController],
})
export class GoalsModule {}
