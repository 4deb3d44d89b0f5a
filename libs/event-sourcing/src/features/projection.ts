import type { EventOf, EventType } from '@academy/contracts';
import { DiscoveryService } from '@nestjs/core';

/** Marks a provider that keeps tables up to date from events. */
export const Projection = DiscoveryService.createDecorator<undefined>();

interface ProjectedTables {
  /** The database keeps the version under this name, and `academy rebuild` takes it. */
  readonly name: string;
  /** Raise it when the same events would now give other rows. The next start rebuilds the tables. */
  readonly version: number;
  /** With their schema. The projection reads and writes no other table. */
  readonly tables: readonly string[];
}

export type EventHandlers = {
  [Type in EventType]?: (event: EventOf<Type>) => Promise<unknown>;
};

/**
 * Tables that follow from events and from nothing else, so that they can be rebuilt. An event of
 * the service itself is projected in the command's transaction, and another service's from the
 * inbox. A table takes only one of the two kinds.
 */
export interface Projection extends ProjectedTables {
  readonly on: EventHandlers;
}

/** The same, for frequent events: it takes a batch, in order, and so can write it in one statement. */
export interface BatchProjection<Type extends EventType = EventType> extends ProjectedTables {
  readonly types: readonly Type[];
  apply(events: EventOf<Type>[]): Promise<unknown>;
}

export type AnyProjection = Projection | BatchProjection;
