import type { EventOf } from '@academy/contracts';
import type { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Certificates } from './certificate.service';

const COMPLETED = 'academy.progress.module-completed.v1';

@Injectable()
export class CompletionReaction implements Reaction<typeof COMPLETED> {
  readonly types = [COMPLETED] as const;

  constructor(private readonly certificates: Certificates) {}

  react(events: EventOf<typeof COMPLETED>[]): Promise<void> {
    return this.certificates.issueIfDue(
      new Map(events.map((event) => [event.data.learnerId, causedBy(event)])),
    );
  }
}
