import { Module } from '@nestjs/common';
import { GoalModule } from '../goals/goal.module';
import { XpModule } from '../xp/xp.module';
import { RewardReaction } from './reward.reaction';

@Module({
  imports: [GoalModule, XpModule],
  providers: [RewardReaction],
})
export class RewardModule {}
