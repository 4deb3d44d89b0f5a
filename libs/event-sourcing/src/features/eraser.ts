import type { EventOf, RequestContext } from '@academy/contracts';
import { causedBy } from '@academy/platform';
import { DiscoveryService } from '@nestjs/core';
import type { Reaction } from './reaction';

/** Marks a provider that removes one feature's personal data when an account is erased. */
export const Eraser = DiscoveryService.createDecorator<undefined>();

export interface Erasure {
  userId: string;
  erasedAt: Date;
}

export interface Eraser {
  /** Runs after the reactions, in the transaction that marks the erasure's event as done. */
  erase(erasure: Erasure, context: RequestContext): Promise<void>;
}

const ERASED = 'academy.accounts.account-erased.v1';

export function erasureReaction(erasers: Eraser[]): Reaction {
  return {
    types: [ERASED],
    async react(events: EventOf<typeof ERASED>[]) {
      for (const event of events) {
        const erasure = { userId: event.data.userId, erasedAt: new Date(event.time) };
        for (const eraser of erasers) await eraser.erase(erasure, causedBy(event));
      }
    },
  };
}
