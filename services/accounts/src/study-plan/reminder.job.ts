import {
  backgroundContext,
  Clock,
  Database,
  JobQueue,
  MailQueue,
  MINUTE,
  Settings,
} from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isDue } from './reminder-schedule';
import { reminderMail } from './reminder.mail';
import { StudyPlanRepository } from './study-plan.repository';

/** Looks through everyone who asked for reminders. No job has to follow a change of hour or zone. */
@Injectable()
export class ReminderJob {
  constructor(
    jobs: JobQueue,
    private readonly db: Database,
    private readonly plans: StudyPlanRepository,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    // Every time zone's hours begin on a quarter.
    jobs.every(15 * MINUTE, 'send-reminders', () => this.sendDue());
  }

  private async sendDue(): Promise<void> {
    const now = this.clock.now();
    for (const subscriber of await this.plans.listSubscribers()) {
      if (isDue(subscriber, now)) await this.send(subscriber.id, now);
    }
  }

  private send(userId: string, now: Date): Promise<void> {
    return this.db.transaction(async () => {
      // Read again under the lock, as another replica may have been quicker.
      await this.db.lock(userId);
      const subscriber = await this.plans.findSubscriber(userId);
      if (!subscriber || !isDue(subscriber, now)) return;

      await this.plans.markReminded(userId, now);
      await this.mail.queue(reminderMail(subscriber, now, this.settings), backgroundContext());
    });
  }
}
