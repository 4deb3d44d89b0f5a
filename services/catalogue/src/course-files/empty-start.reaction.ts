import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { CourseLoaderService } from './course-loader.service';

const CHOSEN = 'academy.accounts.empty-start-chosen.v1';

/** Finishes a set-up whose own call to `catalogue` never arrived. */
@Reaction()
export class EmptyStartReaction implements Reaction<typeof CHOSEN> {
  readonly types = [CHOSEN] as const;

  constructor(private readonly loader: CourseLoaderService) {}

  async react(events: EventOf<typeof CHOSEN>[]): Promise<void> {
    for (const event of events) await this.loader.startEmpty(event.data, causedBy(event));
  }
}
