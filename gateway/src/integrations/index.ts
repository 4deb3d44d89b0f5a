import { ApiKeyGuard } from '../api-keys/api-keys.service';
import { ApiKeysController } from '../api-keys/admin-api-keys.controller';
import { FeedStatusController } from '../feed/admin-feed.controller';
import { FeedWatch } from '../feed/feed.service';
import { FeedController } from '../feed/feed.controller';
import { LearnersController } from '../learners/learners.controller';
import { EventSchemasController } from '../event-schemas/event-schemas.controller';
import { WebhooksController } from '../webhooks/admin-webhooks.controller';

export const integrations = {
  controllers: [
    FeedController,
    EventSchemasController,
    LearnersController,
    ApiKeysController,
    WebhooksController,
    FeedStatusController,
  ],
  providers: [ApiKeyGuard, FeedWatch],
};
