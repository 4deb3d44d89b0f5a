import type { Service } from '@academy/event-sourcing';
import { AdminModule } from './admin.module';
import { deleteTopicPositions } from './feed/topic.repository';
import { migrations } from './migrations';
import { AdminRecovery } from './recovery/admin.recovery';

/**
 * Reports and integrations, from other services' events alone. Those are in order only within one
 * key of one service, so every report comes out the same however the rest are interleaved.
 */
export const admin: Service = {
  name: 'admin',
  module: AdminModule,
  migrations,
  batchWindowMs: 200,
  afterRestore: deleteTopicPositions,
  recovery: AdminRecovery,
};
