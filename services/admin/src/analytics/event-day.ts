import type { RecordedEvent } from '@academy/contracts';

/** In UTC. */
export const dayOf = ({ time }: RecordedEvent) => time.slice(0, 10);
