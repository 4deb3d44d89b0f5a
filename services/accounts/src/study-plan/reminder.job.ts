import {
  Clock,
  Database,
  JobQueue,
  Mail,
  MINUTE,
  backgroundContext,
  Settings,
} from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { GOAL, PLANS } from './daily-goal';
import { isDue, reminderMail, type Subscriber } from './reminder-schedule';

const SUBSCRIBERS = `
  select id, email, time_zone as "timeZone", reminder_hour as "reminderHour", ${GOAL},
    reminded_at as "remindedAt", unsubscribe_token as token, day as "lastStudied", streak
  from ${PLANS} left join accounts.last_study on last_study.user_id = id
  where reminder_hour is not null`;

/** Looks through everyone who asked for reminders. No job has to follow a change of hour or zone. */
@Injectable()
export class Reminders {
  constructor(
    jobs: JobQueue,
    private readonly db: Database,
    private readonly mail: Mail,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    // Every time zone's hours begin on a quarter.
    jobs.every(15 * MINUTE, 'send-reminders', () => this.sendDue());
  }

  private async sendDue(): Promise<void> {
    const now = this.clock.now();
    const subscribers = await this.db.query<Subscriber>(SUBSCRIBERS);

    for (const { id } of subscribers.filter((each) => isDue(each, now))) {
      await this.db.transaction(async () => {
        // Read again under the lock, as another replica may have been quicker.
        await this.db.lock(id);
        const [subscriber] = await this.db.query<Subscriber>(`${SUBSCRIBERS} and id = $1`, [id]);
        if (!subscriber || !isDue(subscriber, now)) return;

        const mark = 'update accounts.study_plans set reminded_at = $2 where user_id = $1';
        await this.db.query(mark, [id, now]);
        await this.mail.queue(reminderMail(subscriber, now, this.settings), backgroundContext());
      });
    }
  }
}
