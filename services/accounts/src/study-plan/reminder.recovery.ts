import { idsIn, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { StudyPlanRepository } from './study-plan.repository';

@Injectable()
export class ReminderRecovery implements Recovery {
  constructor(private readonly plans: StudyPlanRepository) {}

  async recover({ entries }: Restore): Promise<string[]> {
    await this.plans.unsubscribeUsers(idsIn(entries, 'reminders-ended', 'user_id'));
    return [];
  }
}
