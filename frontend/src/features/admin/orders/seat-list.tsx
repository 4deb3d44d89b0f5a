import type { OrderParty, Seat } from '@academy/api-types';
import { Button } from 'antd';
import { DateTime } from '../ui/date-time';
import { PersonLink } from './person-link';

interface Props {
  seats: Seat[];
  people: OrderParty[];
  note?: string;
  onFree?: (seat: Seat) => void;
}

export function SeatList({ seats, people, note, onFree }: Props) {
  const inUse = seats.filter(({ holderId, invitation }) => holderId ?? invitation);
  const taken = seats.filter(({ holderId }) => holderId).length;

  return (
    <>
      <p className="text-muted">
        {taken} of {seats.length} taken. {note}
      </p>
      <ul className="divide-y divide-line">
        {inUse.map((seat) => (
          <li key={seat.number} className="flex gap-4 py-2">
            <span className="w-16 shrink-0 text-muted">Seat {seat.number}</span>
            <SeatHolder seat={seat} people={people} />
            {onFree && seat.holderId && (
              <Button
                size="small"
                className="ml-auto shrink-0"
                aria-label={`Free seat ${seat.number}`}
                onClick={() => {
                  onFree(seat);
                }}
              >
                Free seat
              </Button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function SeatHolder({ seat, people }: { seat: Seat; people: OrderParty[] }) {
  const { holderId, invitation } = seat;
  if (holderId) return <PersonLink id={holderId} people={people} />;

  return (
    invitation && (
      <span>
        {invitation.email ? `Invited: ${invitation.email}` : 'Invited by link'}
        <span className="block text-xs text-muted">
          <DateTime at={invitation.sentAt} />
        </span>
      </span>
    )
  );
}
