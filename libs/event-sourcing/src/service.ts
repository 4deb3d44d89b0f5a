import type { ServiceName } from '@academy/contracts';
import type { Queries, Schema } from '@academy/platform';
import type { DynamicModule, Type } from '@nestjs/common';
import type { Recovery } from './restore/recovery';

/** A service: its name, which is also its schema and its topic, its migrations and its Nest module. */
export interface Service extends Schema {
  name: ServiceName;
  /** Imports a module for each feature. Those bring their own projections, reactions and erasers. */
  module: Type | DynamicModule;
  /** Where nobody waits for the effects, events gather for this long, into fewer transactions. */
  batchWindowMs?: number;
  /** Runs in a restore's transaction: the world outside has moved on since the backup. */
  afterRestore?: (db: Queries) => Promise<unknown>;
  /** One of the providers, which applies the journal. The service then needs `createJournal`. */
  recovery?: Type<Recovery>;
}
