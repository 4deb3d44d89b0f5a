import type { RecordedEvent } from '@academy/contracts';

/** Gives `email-verified` for `academy.accounts.email-verified.v1`. */
const eventName = (type: string) => type.split('.')[2];

/** Events as the download of a person's data lists them. */
export const toHistory = (events: Pick<RecordedEvent, 'type' | 'time'>[]) =>
  events.map(({ type, time }) => ({ event: eventName(type), time }));
