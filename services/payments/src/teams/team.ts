import { conflict, notFound, type OrderTerms } from '@academy/contracts';
import { coversAll } from '../orders/order-courses';
import type { StoredOrder } from '../orders/stored-order';
import { seatTaken } from '../payments.errors';
import type { TeamSeat } from '../seats/seat';

/** An order of several seats, with the orders that added seats to it. */
export interface Team {
  id: string;
  firstOrder: StoredOrder;
  /** All that were ever paid, oldest first. */
  orders: StoredOrder[];
  /** Null if the first order is unclaimed, or the manager's account was deleted. */
  managerId: string | null;
  /** Those that give access. */
  seats: TeamSeat[];
}

/** All of a team's seats give the same courses, and today's price is for today's bundle. */
export function requireSameCourses(
  { firstOrder }: Team,
  product: Pick<OrderTerms, 'courseIds'>,
): void {
  if (coversAll(firstOrder.courseIds, product) && coversAll(product.courseIds, firstOrder)) return;
  throw conflict(
    'product_changed',
    "This bundle no longer has the same courses as your team's seats. Buy a new team, or contact the academy.",
  );
}

export function getSeat({ seats }: Team, number: number): TeamSeat {
  const seat = seats.find((each) => each.number === number);
  if (!seat) throw notFound('Seat');
  return seat;
}

export const isMember = ({ seats }: Team, userId: string) =>
  seats.some(({ holderId }) => holderId === userId);

export function getFreeSeat(team: Team, number: number): TeamSeat {
  const seat = getSeat(team, number);
  if (seat.holderId) throw seatTaken();
  return seat;
}
