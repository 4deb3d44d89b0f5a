import { addDays, HOUR, localDay, localTime, type Message, type Settings } from '@academy/platform';
import { goalOf, type GoalRow } from './daily-goal';

export interface Subscriber extends GoalRow {
  id: string;
  email: string;
  timeZone: string;
  reminderHour: number;
  remindedAt: Date | null;
  token: string;
  lastStudied: string | null;
  streak: number | null;
}

/** A reminder may be this many hours late: the clocks can skip its hour, and servers restart. */
const GRACE_HOURS = 2;

export function isDue(subscriber: Subscriber, now: Date): boolean {
  const { timeZone, reminderHour, remindedAt, lastStudied } = subscriber;
  const { day: today, hour } = localTime(now, timeZone);

  return (
    hour >= reminderHour &&
    hour <= reminderHour + GRACE_HOURS &&
    (lastStudied ?? '') < today &&
    (!remindedAt || localDay(remindedAt, timeZone) < today)
  );
}

export function reminderMail(subscriber: Subscriber, now: Date, settings: Settings): Message {
  const { email, timeZone, lastStudied, streak, token } = subscriber;
  const hasStreak = lastStudied === addDays(localDay(now, timeZone), -1);

  return {
    to: email,
    bulk: true,
    subject: hasStreak ? `Keep your ${streak}-day streak going` : 'Time to study',
    text: `You have not studied yet today. Your goal is ${goalOf(subscriber).goalMinutes} min, and one section or a short review is enough to count the day.

${settings.signInLink('/')}

You asked for this reminder. To stop it:
${settings.address}/unsubscribe?token=${token}`,
    unsubscribeUrl: `${settings.address}/api/reminders/unsubscribe/${token}`,
    expiresAt: new Date(now.getTime() + GRACE_HOURS * HOUR).toISOString(),
  };
}
