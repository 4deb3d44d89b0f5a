import type { Seat, Team } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Plus, UserPlus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { plural } from '../../shared/lib/format';
import { focusAndScrollTo } from '../../shared/lib/page';
import { addSeatsPath } from '../../shared/orders/team-to-extend';
import { offerQuery } from '../../shared/sales/queries';
import { Button, ButtonLink } from '../../shared/ui/button';
import { Panel } from '../../shared/ui/panel';
import { FreeSeatDialog } from './free-seat-dialog';
import { HandOverDialog } from './hand-over-dialog';
import { InvitationRow } from './invitation-row';
import { InviteDialog } from './invite-dialog';
import { MemberRow } from './member-row';
import { sortSeats, type TeamSeat } from './seats';

export function TeamPanel({ team, title }: { team: Team; title: string }) {
  const [inviting, setInviting] = useState<Seat | null>(null);
  const [freeing, setFreeing] = useState<TeamSeat | null>(null);
  const [isHandingOver, setHandingOver] = useState(false);
  const isOnSale = Boolean(useQuery(offerQuery(team.productId)).data);
  const summary = useRef<HTMLParagraphElement>(null);
  const { taken, invited, free } = sortSeats(team);
  const [nextFree] = free;

  function closeDialog() {
    flushSync(() => {
      setInviting(null);
      setFreeing(null);
      setHandingOver(false);
    });
    // The button that had the focus may have gone with its seat.
    if (document.activeElement === document.body) focusAndScrollTo(summary.current, 'nearest');
  }

  return (
    <Panel title={title}>
      <div className="-mt-2 flex justify-between gap-x-6 gap-y-4 max-sm:flex-col sm:items-center">
        <p ref={summary} tabIndex={-1} className="text-muted">
          {plural(team.seats.length, 'seat')}: {taken.length} taken, {invited.length} invited,{' '}
          {free.length} free
        </p>
        {nextFree && (
          <Button
            onClick={() => {
              setInviting(nextFree);
            }}
          >
            <UserPlus /> Invite someone
          </Button>
        )}
      </div>
      <SeatList title="Members">
        {taken.map((seat) => (
          <MemberRow
            key={seat.number}
            seat={seat}
            onFree={() => {
              setFreeing(seat);
            }}
          />
        ))}
      </SeatList>
      <SeatList title="Invitations">
        {invited.map((seat) => (
          <InvitationRow
            key={seat.number}
            orderId={team.orderId}
            seat={seat}
            onReassign={() => {
              setInviting(seat);
            }}
            onWithdrawn={() => {
              focusAndScrollTo(summary.current, 'nearest');
            }}
          />
        ))}
      </SeatList>
      <div className="mt-6 flex flex-wrap gap-2 border-t pt-5">
        {isOnSale && (
          <ButtonLink to={addSeatsPath(team)} variant="secondary" size="small">
            <Plus /> Add seats
          </ButtonLink>
        )}
        <Button
          variant="ghost"
          size="small"
          onClick={() => {
            setHandingOver(true);
          }}
        >
          Hand over
        </Button>
      </div>
      {inviting && <InviteDialog orderId={team.orderId} seat={inviting} onClose={closeDialog} />}
      {freeing && <FreeSeatDialog orderId={team.orderId} seat={freeing} onClose={closeDialog} />}
      {isHandingOver && <HandOverDialog team={team} onClose={closeDialog} />}
    </Panel>
  );
}

function SeatList({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;

  return (
    <>
      <h3 className="eyebrow mt-6 border-b pb-2 text-muted">{title}</h3>
      <ul aria-label={title} className="-mb-3 divide-y">
        {children}
      </ul>
    </>
  );
}
