import { Database, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SavedLearner } from './import-batch.service';

const POLL_MS = 20;

/** After this, `payments` or the bus is taken to be down. The accounts need neither. */
const PATIENCE_MS = 5 * SECOND;
const UNPACED_MS = 30 * SECOND;

const HAS_ARRIVED = `
  select not exists (select from accounts.outbox offset 50)
    and ($1::uuid is null or exists (select from accounts.enrolments where user_id = $1)) as "hasArrived"`;

/**
 * Holds each batch back until the events of the one before have gone round. Events are handled in
 * order, so a backlog would delay everyone else's purchase, refund or erasure.
 */
@Injectable()
export class ImportPace {
  private last: SavedLearner[] = [];
  private unpacedUntil = 0;

  constructor(private readonly db: Database) {}

  follow(batch: SavedLearner[]): void {
    this.last = batch;
  }

  async wait(): Promise<void> {
    if (this.last.length === 0 || performance.now() < this.unpacedUntil) return;

    const granted = this.last.findLast(({ access }) => access);
    const deadline = performance.now() + PATIENCE_MS;
    while (performance.now() < deadline) {
      const [events] = await this.db.query<{ hasArrived: boolean }>(HAS_ARRIVED, [granted?.userId]);
      if (events?.hasArrived) return;
      await sleep(POLL_MS);
    }
    this.unpacedUntil = performance.now() + UNPACED_MS;
  }
}
