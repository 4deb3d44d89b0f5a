import type { BilledTo, InBrowser, RequestContext } from '@academy/contracts';
import type { OrderDetailsEntity } from './order-details.entity';
import type { OrderState } from './order-state';

/** An order's state, with the details that are in no event. */
export type StoredOrder = OrderState & BilledTo & Pick<OrderDetailsEntity, 'seller' | 'checks'>;

/** Who is asking: an account, a browser, both or neither. */
export interface Buyer extends InBrowser {
  buyerId: string | null;
}

export const toBuyer = ({ actor, input }: RequestContext & { input: InBrowser }): Buyer => ({
  buyerId: actor?.id ?? null,
  browserToken: input.browserToken,
});
