import { isUnavailable, type LiveNotice, type RequestContext } from '@academy/contracts';
import type { Notices } from '@academy/platform';

/** Something of a service's that is the same for everyone, kept until a notice says it has changed. */
export class Copy<T> {
  private cached?: { value: Promise<T>; cachedAt: number };
  private lastSeen?: T;

  constructor(
    private readonly notices: Notices,
    changedOn: LiveNotice['type'],
    private readonly read: (context: RequestContext, lastSeen?: T) => Promise<T>,
  ) {
    notices.listen((_, notice) => {
      if (notice.type === changedOn) this.drop();
    });
  }

  get(context: RequestContext): Promise<T> {
    if (!this.cached || !this.notices.vouchFor(this.cached.cachedAt)) {
      this.cached = { cachedAt: performance.now(), value: this.load(context) };
    }
    return this.cached.value;
  }

  drop(): void {
    this.cached = undefined;
  }

  /** The gateway that makes an edit does not wait for the notice: the next request may beat it. */
  changedBy<Answer>(edit: Promise<Answer>): Promise<Answer> {
    return edit.finally(() => {
      this.drop();
    });
  }

  /** While its service is down, it is used as it was last seen. */
  private async load(context: RequestContext): Promise<T> {
    try {
      return (this.lastSeen = await this.read(context, this.lastSeen));
    } catch (error) {
      this.drop();
      if (this.lastSeen && isUnavailable(error)) return this.lastSeen;
      throw error;
    }
  }
}
