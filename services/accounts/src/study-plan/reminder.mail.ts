import { addDays, HOUR, localDay, type Message, type Settings } from '@academy/platform';
import { dailyGoal } from './daily-goal';
import { MAX_HOURS_LATE, type ReminderSubscriber } from './reminder-schedule';

export function reminderMail(
  subscriber: ReminderSubscriber,
  now: Date,
  settings: Settings,
): Message {
  const { email, timeZone, lastStudied, streak, token } = subscriber;
  const hasStreak = lastStudied === addDays(localDay(now, timeZone), -1);

  return {
    to: email,
    bulk: true,
    subject: hasStreak ? `Keep your ${streak}-day streak going` : 'Time to study',
    text: `You have not studied yet today. Your goal is ${dailyGoal(subscriber).goalMinutes} min, and one section or a short review is enough to count the day.

${settings.signInLink('/')}

You asked for this reminder. To stop it:
${settings.address}/unsubscribe?token=${token}`,
    unsubscribeUrl: `${settings.address}/api/reminders/unsubscribe/${token}`,
    expiresAt: new Date(now.getTime() + MAX_HOURS_LATE * HOUR).toISOString(),
  };
}
