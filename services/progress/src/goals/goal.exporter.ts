import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { StartedGoalRepository } from './started-goal.repository';

@Exporter()
export class GoalExporter implements Exporter {
  constructor(private readonly repository: StartedGoalRepository) {}

  async export({ userId }: DataSubject) {
    return { questsAndChallenges: await this.repository.listByLearner(userId) };
  }
}
