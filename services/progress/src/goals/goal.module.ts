import { Module } from '@nestjs/common';
import { OutlineModule } from '../outlines/outline.module';
import { XpModule } from '../xp/xp.module';
import { ChallengeController } from './challenge.controller';
import { ChallengeService } from './challenge.service';
import { GoalDefinitionController } from './goal-definition.controller';
import { GoalDefinitionProjection } from './goal-definition.projection';
import { GoalDefinitionRepository } from './goal-definition.repository';
import { GoalDefinitionService } from './goal-definition.service';
import { GoalExporter } from './goal.exporter';
import { GoalService } from './goal.service';
import { QuestController } from './quest.controller';
import { QuestService } from './quest.service';
import { StartedGoalProjection } from './started-goal.projection';
import { StartedGoalRepository } from './started-goal.repository';
import { WorkLeftRepository } from './work-left.repository';

@Module({
  imports: [OutlineModule, XpModule],
  controllers: [ChallengeController, GoalDefinitionController, QuestController],
  providers: [
    ChallengeService,
    GoalDefinitionService,
    GoalService,
    QuestService,
    GoalDefinitionRepository,
    StartedGoalRepository,
    WorkLeftRepository,
    GoalDefinitionProjection,
    StartedGoalProjection,
    GoalExporter,
  ],
  exports: [GoalService],
})
export class GoalModule {}
