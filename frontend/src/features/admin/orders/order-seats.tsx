import type { NamedOrderRecord } from '@academy/api-types';
import { SeatList } from './seat-list';
import { TeamSeats } from './team-seats';

export function OrderSeats({ record }: { record: NamedOrderRecord }) {
  const { order, seats, people, givesAccess } = record;
  const isTeam = order.buyerId !== null && (order.seats > 1 || order.teamId !== null);
  if (givesAccess && isTeam) return <TeamSeats orderId={order.id} />;

  const note = givesAccess ? undefined : 'This order gives no access.';
  return <SeatList seats={seats} people={people} note={note} />;
}
