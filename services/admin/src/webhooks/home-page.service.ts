import { Database, Settings } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';

/** A record store knows learners and activities by the academy's address, so it keeps its first. */
@Injectable()
export class HomePageRepository implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  onModuleInit(): Promise<void> {
    return this.fillIn();
  }

  /** Without `PUBLIC_URL` the address is only that of a trial, and is not worth keeping. */
  async fillIn(): Promise<void> {
    if (!this.settings.PUBLIC_URL) return;
    await this.db.query(
      "update admin.webhooks set home_page = $1 where format = 'xapi' and home_page is null",
      [this.settings.address],
    );
  }
}
