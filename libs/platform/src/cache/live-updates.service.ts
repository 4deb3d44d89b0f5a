import type { LiveNotice } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { NoticeChannel, type Audience } from './notice.channel';

/** Sends a service's notices once the change that they are about has been committed. */
@Injectable()
export class LiveUpdatesService {
  constructor(
    private readonly db: Database,
    private readonly notices: NoticeChannel,
  ) {}

  notify(audience: Audience, notice: LiveNotice): void {
    this.db.afterCommit(() => {
      this.notices.send(audience, notice);
    });
  }
}
