import { isUnavailable, type LiveNotice, type RequestContext } from '@academy/contracts';
import type { NoticeChannel } from '@academy/platform';

/** A service's answer that is the same for everyone, kept until a notice says it has changed. */
export class AnswerCache<T> {
  private cached?: { value: Promise<T>; cachedAt: number };
  private lastSeen?: T;

  constructor(
    private readonly notices: NoticeChannel,
    /** Null if its owner listens for it, as one that has many does. */
    changedOn: LiveNotice['type'] | null,
    private readonly read: (context: RequestContext, lastSeen?: T) => Promise<T>,
  ) {
    if (changedOn === null) return;
    notices.listen((_, notice) => {
      if (notice.type === changedOn) this.invalidate();
    });
  }

  get(context: RequestContext): Promise<T> {
    if (!this.cached || !this.notices.isFresh(this.cached.cachedAt)) {
      this.cached = { cachedAt: performance.now(), value: this.load(context) };
    }
    return this.cached.value;
  }

  invalidate(): void {
    this.cached = undefined;
  }

  /** The gateway that makes an edit does not wait for the notice: the next request may beat it. */
  invalidateAfter<Answer>(edit: Promise<Answer>): Promise<Answer> {
    return edit.finally(() => {
      this.invalidate();
    });
  }

  /** While its service is down, it is used as it was last seen. */
  private async load(context: RequestContext): Promise<T> {
    try {
      this.lastSeen = await this.read(context, this.lastSeen);
      return this.lastSeen;
    } catch (error) {
      this.invalidate();
      if (this.lastSeen && isUnavailable(error)) return this.lastSeen;
      throw error;
    }
  }
}
