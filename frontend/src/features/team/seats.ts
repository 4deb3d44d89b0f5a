import type { Team } from '@academy/api-types';

export type TeamSeat = Team['seats'][number];

export function sortSeats({ seats }: Team) {
  const unclaimed = seats.filter((seat) => seat.holderId === null);
  return {
    taken: seats.filter((seat) => seat.holderId !== null),
    invited: unclaimed.filter((seat) => seat.invitation),
    free: unclaimed.filter((seat) => !seat.invitation),
  };
}
