import type { NamedTeamRecord, Seat } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useCan } from '../../../shared/account/use-can';
import { useAdminMutation } from '../api/use-admin-mutation';
import { DescriptionList } from '../ui/description-list';
import { QueryResult } from '../ui/query-result';
import { Actions } from '../ui/section';
import { shortId } from '../ui/short-id';
import { useConfirm } from '../ui/use-confirm';
import { PersonLink } from './person-link';
import { freeSeat, teamQuery } from './queries';
import { SeatList } from './seat-list';
import { AddSeatsDialog, ManagerDialog } from './team-dialogs';

/** The whole team that an order's seats belong to. */
export function TeamSeats({ orderId }: { orderId: string }) {
  return (
    <QueryResult load={useQuery(teamQuery(orderId))} what="this team">
      {(team) => <Team team={team} orderId={orderId} />}
    </QueryResult>
  );
}

function Team({ team, orderId }: { team: NamedTeamRecord; orderId: string }) {
  const { id, managerId, seats, people } = team;
  const [dialog, setDialog] = useState<'manager' | 'seats' | null>(null);
  const mayEdit = useCan('teams:write');
  const confirm = useConfirm();
  const free = useAdminMutation(({ number }: Seat) => freeSeat(id, number), {
    successMessage: 'Seat freed',
  });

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
        {shortId(each)}
      </Link>
    ));

  return (
    <>
      <DescriptionList
        items={{
          Manager: managerId ? <PersonLink id={managerId} people={people} /> : 'Nobody',
          'Its other orders': otherOrders.length > 0 && <span>{otherOrders}</span>,
        }}
      />
      <div className="mt-3">
        <SeatList seats={seats} people={people} onFree={mayEdit ? askToFree : undefined} />
      </div>
      {mayEdit && (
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
      )}
      {dialog === 'manager' && <ManagerDialog teamId={id} onClosed={close} />}
      {dialog === 'seats' && <AddSeatsDialog teamId={id} onClosed={close} />}
    </>
  );
}
