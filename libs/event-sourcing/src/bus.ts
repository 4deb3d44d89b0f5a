import type { Recorded } from '@academy/contracts';
import type { Inbox } from './inbox';

/** Carries events between the services of one process, straight into their inbox tables. */
export class Bus {
  private readonly inboxes: Inbox[] = [];

  subscribe(inbox: Inbox): void {
    this.inboxes.push(inbox);
  }

  /** Resolves once the events are stored for every subscriber. Publishing twice is harmless. */
  async publish(events: Recorded[]): Promise<void> {
    for (const inbox of this.inboxes) await inbox.receive(events);
  }
}
