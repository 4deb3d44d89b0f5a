import { Entity, PrimaryColumn } from 'typeorm';

/** A Stripe event that has been handled. */
@Entity({ schema: 'payments', name: 'webhooks' })
export class StripeWebhookEntity {
  @PrimaryColumn('text', { name: 'event_id' }) eventId!: string;
}
