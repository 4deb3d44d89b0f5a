import type { EventOf, EventType } from '@academy/contracts';
import { DiscoveryService } from '@nestjs/core';

/** Marks a provider that acts on events. */
export const Reaction = DiscoveryService.createDecorator<undefined>();

/**
 * What a service does because something happened. It gets each event once, in batches, after the
 * projections. It must not count on running before or after another reaction.
 */
export interface Reaction<Type extends EventType = EventType> {
  readonly types: readonly Type[];
  /** Runs in the transaction that marks the events as done. */
  react(events: EventOf<Type>[]): Promise<void>;
}
