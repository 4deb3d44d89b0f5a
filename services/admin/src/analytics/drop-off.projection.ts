import type { EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { DropOffRepository } from './drop-off.repository';
import { eventDay } from './event-day';

const COMPLETED = 'academy.progress.section-completed.v1';

/** Counts how many of those who began a module completed each of its sections. */
@Projection()
export class DropOffProjection implements BatchProjection<typeof COMPLETED> {
  readonly name = 'starts';
  readonly version = 1;
  readonly tables = ['admin.starts', 'admin.start_counts', 'admin.section_counts'];
  readonly types = [COMPLETED] as const;

  constructor(private readonly dropOff: DropOffRepository) {}

  apply(events: EventOf<typeof COMPLETED>[]): Promise<void> {
    return this.dropOff.countCompleted(
      events.map((event) => ({ ...event.data, day: eventDay(event) })),
    );
  }
}
