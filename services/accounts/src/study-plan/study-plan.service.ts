import { invalidLink, notFound, type StudyPlan, type StudyPlanChange } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { dailyGoal } from './daily-goal';
import { StudyPlanRepository } from './study-plan.repository';

@Injectable()
export class StudyPlanService {
  constructor(private readonly plans: StudyPlanRepository) {}

  async getByUser(userId: string): Promise<StudyPlan> {
    const choices = await this.plans.findChoices(userId);
    if (!choices) throw notFound('User');
    return { ...dailyGoal(choices), reminderHour: choices.reminderHour };
  }

  async change(userId: string, change: StudyPlanChange): Promise<StudyPlan> {
    await this.plans.save(userId, change);
    return this.getByUser(userId);
  }

  async unsubscribe(token: string): Promise<void> {
    if (!(await this.plans.unsubscribeByToken(token))) throw invalidLink();
  }
}
