import { backgroundContext, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 200;

/** Looks at the end of the feed once for all the readers who are waiting at this gateway. */
@Injectable()
export class FeedWatch {
  isClosing = false;
  private look?: Promise<string>;

  constructor(private readonly services: ServiceClient) {}

  /** The cursor after the newest event, a moment from now. */
  nextEnd(): Promise<string> {
    return (this.look ??= sleep(POLL_MS)
      .then(() => this.services.call('admin.feed-end', backgroundContext(), null))
      .finally(() => (this.look = undefined)));
  }
}
