import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { AdminChallengesController } from './admin-challenges.controller';
import { AdminQuestsController } from './admin-quests.controller';
import { GoalsController } from './goals.controller';

@Module({
  imports: [AccessModule],
  controllers: [GoalsController, AdminChallengesController, AdminQuestsController],
})
export class GoalsModule {}
