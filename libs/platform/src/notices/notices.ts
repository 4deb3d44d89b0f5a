import type { LiveNotice } from '@academy/contracts';

/** The user who should hear a notice, or null for everyone. */
export type Audience = string | null;
export type NoticeListener = (audience: Audience, notice: LiveNotice) => void;

/** Carries hints from services to the gateway's caches and open pages. Losing one loses no data. */
export class Notices {
  private readonly listeners: NoticeListener[] = [];

  send(audience: Audience, notice: LiveNotice): void {
    for (const listener of this.listeners) listener(audience, notice);
  }

  listen(listener: NoticeListener): void {
    this.listeners.push(listener);
  }
}
