import type { OrderStatus } from '@academy/contracts';
import { DAY, MINUTE } from '@academy/platform';
import type { StoredOrder } from '../orders/stored-order';

/** How long an unpaid order keeps a coupon's last uses from others. Vouchers and transfers take days. */
const HELD_FOR: Partial<Record<OrderStatus, number>> = {
  pending: 15 * MINUTE,
  awaiting_funds: 3 * DAY,
};

type Hold = Pick<StoredOrder, 'status' | 'email' | 'placedAt' | 'couponUses'>;

/**
 * The unpaid orders that give way to a buyer: those in their own address, and then the abandoned
 * ones, oldest first. A visitor who has given no address yet may own any that is pending.
 */
export function findReleasableHolds<Order extends Hold>(
  holds: Order[],
  email: string | null,
  now: Date,
) {
  const isOwn = (hold: Hold) => (email ? hold.email === email : hold.status === 'pending');
  const hasLapsed = ({ status, placedAt }: Hold) =>
    now.getTime() - Date.parse(placedAt) >= (HELD_FOR[status] ?? Infinity);

  const cancellable = holds
    .filter(({ status }) => status in HELD_FOR)
    .sort((one, other) => one.placedAt.localeCompare(other.placedAt));
  return [
    ...cancellable.filter(isOwn),
    ...cancellable.filter((hold) => !isOwn(hold) && hasLapsed(hold)),
  ];
}

export const countUses = (holds: Hold[]) => holds.reduce((sum, hold) => sum + hold.couponUses, 0);

/** No more of them than it takes to free this many uses. */
export const takeEnoughHolds = <Order extends Hold>(uses: number, holds: Order[]): Order[] =>
  holds.filter((_, index) => countUses(holds.slice(0, index)) < uses);
