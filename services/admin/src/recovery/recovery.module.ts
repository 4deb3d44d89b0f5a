import { Module } from '@nestjs/common';
import { ApiKeysModule } from '../api-keys/api-keys.module';
import { FeedModule } from '../feed/feed.module';
import { WebhooksModule } from '../webhooks/webhooks.module';
import { AdminRecovery } from './admin.recovery';

/** Repeats after a restore what happened since the backup. */
@Module({
  imports: [ApiKeysModule, FeedModule, WebhooksModule],
  providers: [AdminRecovery],
})
export class RecoveryModule {}
