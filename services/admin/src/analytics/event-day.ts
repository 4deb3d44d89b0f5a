import type { RecordedEvent } from '@academy/contracts';

/** In UTC. */
export const eventDay = ({ time }: RecordedEvent) => time.slice(0, 10);
