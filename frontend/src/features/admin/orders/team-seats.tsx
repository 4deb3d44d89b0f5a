import type { NamedTeamRecord, Seat } from '@academy/contracts';
import { Button } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../../shared/api/client';
import { Facts } from '../ui/description-list';
import { adminPath, useRead, useWrite } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { Actions } from '../ui/section';
import { useConfirm } from '../ui/use-confirm';
import { Party } from './person-link';
import { SeatList } from './seat-list';
import { AddSeatsDialog, ManagerDialog } from './team-dialogs';

/** The whole team that an order's seats belong to. */
export function TeamSeats({ orderId }: { orderId: string }) {
  return (
    <Read load={useRead<NamedTeamRecord>(`teams/${orderId}`)} what="this team">
      {(team) => <Team team={team} orderId={orderId} />}
    </Read>
  );
}

function Team({ team, orderId }: { team: NamedTeamRecord; orderId: string }) {
  const { id, managerId, seats, people } = team;
  const [dialog, setDialog] = useState<'manager' | 'seats' | null>(null);
  const confirm = useConfirm();
  const free = useWrite(
    ({ number }: Seat) => api.delete(adminPath(`teams/${id}/seats/${number}/holder`)),
    { done: 'Seat freed' },
  );

  function askToFree(seat: Seat) {
    const content =
      'Its holder loses the access that it gives, and is told by e-mail. Their progress is kept.';
    confirm({ title: `Free seat ${seat.number}?`, content, okText: 'Free the seat' }, () =>
      free.mutateAsync(seat),
    );
  }
  function close() {
    setDialog(null);
  }

  const otherOrders = team.orderIds
    .filter((each) => each !== orderId)
    .map((each) => (
      <Link key={each} to={`/admin/sales/orders/${each}`} className="mr-3">
        {each.slice(0, 8)}
      </Link>
    ));

  return (
    <>
      <Facts
        facts={{
          Manager: managerId ? <Party id={managerId} people={people} /> : 'Nobody',
          'Its other orders': otherOrders.length > 0 && <span>{otherOrders}</span>,
        }}
      />
      <div className="mt-3">
        <SeatList seats={seats} people={people} onFree={askToFree} />
      </div>
      <Actions>
        <Button
          onClick={() => {
            setDialog('manager');
          }}
        >
          Hand over
        </Button>
        {managerId && (
          <Button
            onClick={() => {
              setDialog('seats');
            }}
          >
            Add seats
          </Button>
        )}
      </Actions>
      {dialog === 'manager' && <ManagerDialog teamId={id} onClosed={close} />}
      {dialog === 'seats' && <AddSeatsDialog teamId={id} onClosed={close} />}
    </>
  );
}
