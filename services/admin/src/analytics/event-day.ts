import type { RecordedEvent } from '@academy/contracts';
import { toUtcDay } from '@academy/platform';

/** In UTC. */
export const eventDay = ({ time }: RecordedEvent) => toUtcDay(time);
