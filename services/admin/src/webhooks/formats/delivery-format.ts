import type { PublicEvent, PublicEventType } from '@academy/contracts';
import type { Outgoing } from '../webhook.client';
import type { WebhookRow } from '../webhook.entity';

export interface Occasion {
  webhook: WebhookRow;
  now: Date;
  /** The academy's. */
  address: string;
}

/** How events are put to one kind of receiver. */
export interface Format {
  /** Those that it can express. */
  types: readonly PublicEventType[];
  request(event: PublicEvent, occasion: Occasion): Outgoing;
  /** A request that tries the address and the secret, and tells of no learner. */
  test(occasion: Occasion): Outgoing;
  accepts(status: number): boolean;
}

export const isSuccess = (status: number) => status >= 200 && status < 300;
