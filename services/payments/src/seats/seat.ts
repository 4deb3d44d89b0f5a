import type { OrderTerms } from '@academy/contracts';

export const isForTeam = ({ seats, teamId }: OrderTerms) => seats > 1 || teamId !== undefined;

export interface TeamSeat {
  /** Counted from 1, through all of the team's orders. */
  number: number;
  orderId: string;
  /** Counted from 1, within its order. */
  seat: number;
  holderId: string | null;
}

interface SeatedOrder {
  id: string;
  seats: number;
  holders: { seat: number; userId: string }[];
}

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
