import type { PublicEvent, PublicEventType } from '@academy/contracts';
import type { OutgoingRequest } from '../webhook.client';
import type { WebhookEntity } from '../webhook.entity';

export interface SendContext {
  webhook: WebhookEntity;
  now: Date;
  /** The academy's. */
  address: string;
}

/** How events are put to one kind of receiver. */
export interface DeliveryFormat {
  /** Those that it can express. */
  types: readonly PublicEventType[];
  request(event: PublicEvent, context: SendContext): OutgoingRequest;
  /** A request that tries the address and the secret, and tells of no learner. */
  test(context: SendContext): OutgoingRequest;
  accepts(status: number): boolean;
}

export const isSuccess = (status: number) => status >= 200 && status < 300;
