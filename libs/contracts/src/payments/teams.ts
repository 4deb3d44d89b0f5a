import type { Call } from '../call';
import type { DomainEvent } from '../event';
import { Field, whole } from '../input/fields';
import type { HeldSeat } from './calls';
import { MAX_SEATS } from './inputs';
import type { OrderParty } from './records';
import type { Membership, Seat } from './views';

// A team is an order of several seats, with the orders that added seats to it. It has the first's id.

export type TeamEvent = DomainEvent<
  'academy.payments.team-handed-over.v1',
  { teamId: string; managerId: string }
>;

export class SeatAddition {
  @Field(whole({ min: 1, max: MAX_SEATS })) seats!: number;
}

/** An item of `GET /api/invitations`: one that waits for the caller's answer. */
export interface OpenInvitation extends Membership {
  id: string;
}

export interface TeamRecord {
  id: string;
  /** Null if the first order is unclaimed, or the manager's account was deleted. */
  managerId: string | null;
  /** Oldest first. */
  orderIds: string[];
  seats: Seat[];
}

/** `GET /api/admin/teams/{id}`. */
export interface NamedTeamRecord extends TeamRecord {
  people: OrderParty[];
}

/** An item of `GET /api/admin/stranded-teams`: a team whose manager's account was deleted. */
export interface StrandedTeam {
  id: string;
  company: string | null;
  seats: number;
}

/** `orderId` is that of any of the team's orders. An admin may act on a team that is not theirs. */
export interface TeamRef {
  orderId: string;
  asAdmin?: boolean;
}

interface Invitee {
  verifiedEmail: string | null;
}

export interface TeamCalls {
  'payments.free-seat': Call<TeamRef & { seat: number }, null>;
  /** `manager` is null if no account has the address that was given. */
  'payments.hand-over-team': Call<
    TeamRef & { manager: { id: string; emailVerified: boolean } | null },
    null
  >;
  'payments.team-record': Call<{ orderId: string }, TeamRecord>;
  'payments.stranded-teams': Call<null, StrandedTeam[]>;
  'payments.grant-seats': Call<
    { orderId: string; managerEmail: string | null; hasIdempotencyKey: boolean } & SeatAddition,
    null
  >;

  'payments.open-invitations': Call<Invitee, (HeldSeat & { id: string })[]>;
  'payments.accept-open-invitation': Call<Invitee & { id: string }, HeldSeat>;
  'payments.decline-invitation': Call<Invitee & { id: string; email: string }, null>;
}
