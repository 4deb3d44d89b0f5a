import type { LiveNotice } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { NoticeBus, type Audience } from './notice.bus';

/** Sends a service's notices once the change that they are about has been committed. */
@Injectable()
export class LiveUpdatesService {
  constructor(
    private readonly db: Database,
    private readonly notices: NoticeBus,
  ) {}

  notify(audience: Audience, notice: LiveNotice): void {
    this.db.afterCommit(() => {
      this.notices.send(audience, notice);
    });
  }
}
