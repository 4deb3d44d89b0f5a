import type { ServiceName } from '@academy/contracts';
import type { Queries, Schema } from '@academy/platform';
import type { Provider, Type } from '@nestjs/common';
import type { AnyProjection, Reaction } from './projection';
import type { Recovery } from './recovery';

/** Everything that a service consists of. Its name is also its schema and its topic. */
export interface Service extends Schema {
  name: ServiceName;
  controllers: Type[];
  providers: Provider[];
  projections: AnyProjection[];
  reactions: Type<Reaction>[];
  /** Where nobody waits for the effects, events gather for this long, into fewer transactions. */
  lingerMs?: number;
  /** Runs in a restore's transaction: the world outside has moved on since the backup. */
  afterRestore?: (db: Queries) => Promise<unknown>;
  /** One of the providers, which applies the journal. The service then needs `createJournal`. */
  recovery?: Type<Recovery>;
}
