import type { EventOf } from '@academy/contracts';
import type { Projection, Reaction } from '@academy/event-sourcing';
import { causedBy, type Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { BookmarkRepository } from '../bookmarks/bookmark.repository';
import { Certificates } from '../certificates/certificate.service';
import { Outcomes } from '../outcomes/outcome.service';

const ERASED = 'academy.accounts.account-erased.v1';

/** Tombstones, since a learner's last work can arrive after the news of their erasure. */
export const tombstones: Projection = {
  name: 'erased',
  version: 1,
  tables: ['progress.erased'],
  on: {
    [ERASED]: ({ data }, db: Database) =>
      db.query('insert into progress.erased values ($1) on conflict do nothing', [data.userId]),
  },
};

/** Removes what is personal. Learning records stay, under an id that leads to nobody. */
@Injectable()
export class ErasureReaction implements Reaction<typeof ERASED> {
  readonly types = [ERASED] as const;

  constructor(
    private readonly certificates: Certificates,
    private readonly outcomes: Outcomes,
    private readonly bookmarks: BookmarkRepository,
  ) {}

  async react(events: EventOf<typeof ERASED>[]): Promise<void> {
    for (const event of events) {
      const learnerId = event.data.userId;
      await this.certificates.execute({ type: 'erase', learnerId }, causedBy(event));
      await this.outcomes.eraseAll(learnerId);
      await this.bookmarks.eraseAll(learnerId);
    }
  }
}
