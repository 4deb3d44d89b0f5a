import type { RecordedEvent } from '@academy/contracts';
import type { Inbox } from './inbox';

/** Carries events from outboxes to inboxes: at least once, and in order for each key. */
export interface Bus {
  subscribe(inbox: Inbox): void;
  /** Resolves once the events cannot be lost. They are all of one service. */
  publish(events: RecordedEvent[]): Promise<void>;
}

/** Between the services of one process: straight into their inbox tables. */
export class InProcessBus implements Bus {
  private readonly inboxes: Inbox[] = [];

  subscribe(inbox: Inbox): void {
    this.inboxes.push(inbox);
  }

  async publish(events: RecordedEvent[]): Promise<void> {
    for (const inbox of this.inboxes) await inbox.receive(events);
  }
}
