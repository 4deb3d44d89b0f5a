import type { LiveNotice } from '@academy/contracts';
import { SECOND } from '../clock';

/** The user who should hear a notice, or null for everyone. */
export type Audience = string | null;
export type NoticeListener = (audience: Audience, notice: LiveNotice) => void;

/** The longest that a gateway uses a cached answer without asking again. */
export const CACHE_MS = 30 * SECOND;

/** Carries hints from services to the gateway's caches and open pages. Losing one loses no data. */
export class NoticeChannel {
  private readonly listeners: NoticeListener[] = [];
  protected readonly reconnectListeners: (() => void)[] = [];
  private gapUntil = -Infinity;

  send(audience: Audience, notice: LiveNotice): void {
    for (const listener of this.listeners) listener(audience, notice);
  }

  listen(listener: NoticeListener): void {
    this.listeners.push(listener);
  }

  /** Calls back when notices flow again after some may have been missed. */
  onReconnect(listener: () => void): void {
    this.reconnectListeners.push(listener);
  }

  /** Whether this process has a notice that ends a cached copy, and cannot get it out. */
  get isBehind(): boolean {
    return false;
  }

  /** Records that some notice sent up to this `performance.now()` may never come. */
  markGap(until = performance.now()): void {
    this.gapUntil = Math.max(this.gapUntil, until);
  }

  /**
   * Whether something cached at this `performance.now()` may still be used, given that no notice
   * has said otherwise: for half a minute, or for a second if a notice could have been missed.
   */
  isFresh(cachedAt: number): boolean {
    const age = performance.now() - cachedAt;
    if (age < SECOND) return true;
    return age < CACHE_MS && cachedAt > this.gapUntil && this.receivedAllSince(cachedAt);
  }

  /** Within one process, none is ever missed. */
  protected receivedAllSince(_time: number): boolean {
    return true;
  }
}
