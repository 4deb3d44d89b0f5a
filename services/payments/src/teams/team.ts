import { notFound, type OrderTerms } from '@academy/contracts';
import type { StoredOrder } from '../orders/order.repository';

export const isForTeam = ({ seats, teamId }: OrderTerms) => seats > 1 || teamId !== undefined;

export interface TeamSeat {
  /** Counted from 1, through all of the team's orders. */
  number: number;
  orderId: string;
  /** Counted from 1, within its order. */
  seat: number;
  holderId: string | null;
}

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

type SeatedOrder = Pick<StoredOrder, 'id' | 'seats' | 'holders'>;

/** A refunded order keeps its numbers, so that a number never comes to mean another seat. */
export function numberSeats(orders: SeatedOrder[]): TeamSeat[] {
  return orders
    .flatMap(({ id: orderId, seats, holders }) =>
      Array.from({ length: seats }, (_, index) => ({
        orderId,
        seat: index + 1,
        holderId: holders.find(({ seat }) => seat === index + 1)?.userId ?? null,
      })),
    )
    .map((seat, index) => ({ ...seat, number: index + 1 }));
}

export function seatIn({ seats }: Team, number: number): TeamSeat {
  const seat = seats.find((each) => each.number === number);
  if (!seat) throw notFound('Seat');
  return seat;
}

export const isMember = ({ seats }: Team, userId: string) =>
  seats.some(({ holderId }) => holderId === userId);
