import type { LiveNotice } from '@academy/contracts';
import { Notices, type Audience } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { ServerResponse } from 'node:http';
import { HEARTBEAT_MS, sendEvent, sendHeartbeat, write } from '../http/event-stream';

const MAX_PAGES_PER_USER = 20;

/** The server-sent event streams of the pages that are open now. */
@Injectable()
export class OpenPages {
  private readonly byUser = new Map<string, Set<ServerResponse>>();
  private readonly heartbeat = setInterval(() => {
    for (const page of this.of(null)) sendHeartbeat(page);
  }, HEARTBEAT_MS).unref();

  constructor(notices: Notices) {
    notices.listen((audience, notice) => {
      this.send(audience, notice);
    });
    // A page reads everything again when it reconnects.
    notices.afterGap(() => {
      for (const page of this.of(null)) page.end();
    });
  }

  add(userId: string, page: ServerResponse): void {
    // It may have gone while its sign-in was being checked, and would then never say so.
    if (page.destroyed) return;

    const pages = this.byUser.get(userId) ?? new Set();
    this.byUser.set(userId, pages.add(page));
    page.once('close', () => {
      pages.delete(page);
      if (pages.size === 0) this.byUser.delete(userId);
    });

    for (const oldest of [...pages].slice(0, -MAX_PAGES_PER_USER)) oldest.end();
    write(page, 'retry: 2000\n\n');
  }

  closeAll(): void {
    clearInterval(this.heartbeat);
    for (const page of this.of(null)) page.end();
  }

  private send(audience: Audience, notice: LiveNotice): void {
    for (const page of this.of(audience)) {
      sendEvent(page, notice);
      // The sign-in may have ended. Connecting again checks it.
      if (notice.type === 'account') page.end();
    }
  }

  private of(audience: Audience): ServerResponse[] {
    if (audience) return [...(this.byUser.get(audience) ?? [])];
    return [...this.byUser.values()].flatMap((pages) => [...pages]);
  }
}
