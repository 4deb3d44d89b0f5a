import { SERVICE_NAMES } from '@academy/contracts';
import { countPendingEvents } from '@academy/event-sourcing';
import type { Pool } from 'pg';

/** How many events are in an outbox or an inbox, on their way to a handler. */
export function backlog(pool: Pool): Promise<number> {
  return countPendingEvents(pool, SERVICE_NAMES);
}
