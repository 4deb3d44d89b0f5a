import { SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SavedLearner } from './import-batch.service';
import { LearnerImportRepository } from './learner-import.repository';

const POLL_MS = 20;

/** After this, `payments` or the bus is taken to be down. The accounts need neither. */
const TIMEOUT_MS = 5 * SECOND;
const UNTHROTTLED_MS = 30 * SECOND;

/**
 * Holds each batch back until the events of the one before have been handled. Events are handled in
 * order, so a backlog would delay everyone else's purchase, refund or erasure.
 */
@Injectable()
export class ImportThrottleService {
  private lastBatch: SavedLearner[] = [];
  private unthrottledUntil = 0;

  constructor(private readonly imports: LearnerImportRepository) {}

  setLastBatch(batch: SavedLearner[]): void {
    this.lastBatch = batch;
  }

  async waitForLastBatch(): Promise<void> {
    if (this.lastBatch.length === 0 || performance.now() < this.unthrottledUntil) return;

    const lastGranted = this.lastBatch.findLast(({ access }) => access);
    const deadline = performance.now() + TIMEOUT_MS;
    while (performance.now() < deadline) {
      if (await this.imports.haveEventsCaughtUp(lastGranted)) return;
      await sleep(POLL_MS);
    }
    this.unthrottledUntil = performance.now() + UNTHROTTLED_MS;
  }
}
