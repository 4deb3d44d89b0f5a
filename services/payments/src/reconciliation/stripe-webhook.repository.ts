import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { StripeWebhookEntity } from './stripe-webhook.entity';

@Injectable()
export class StripeWebhookRepository {
  constructor(private readonly db: Database) {}

  isHandled(eventId: string): Promise<boolean> {
    return this.db.repository(StripeWebhookEntity).existsBy({ eventId });
  }

  async markHandled(eventId: string): Promise<void> {
    await this.db
      .repository(StripeWebhookEntity)
      .createQueryBuilder()
      .insert()
      .values({ eventId })
      .orIgnore()
      .execute();
  }
}
