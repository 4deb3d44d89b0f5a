import { IsInt, IsOptional, Max, Min } from 'class-validator';
import type { Call } from '../call';
import type { LinkToken } from '../common/link-token.input';
import type { DomainEvent } from '../event';
import { EmptyToNull, IsEmailAddress, Trim } from '../input';
import type { OwnershipProofs } from './checkout.contract';
import { MAX_SEATS } from './offer.contract';
import type { OrderParty, OrderRef } from './order.contract';

// A team is an order of several seats, with the orders that added seats to it. It has the first's id.

/** Of all of a team's orders together. */
export const MAX_TEAM_SEATS = 1000;

/** What each of a team's seats gives, as its first order has it. */
export interface TeamProduct {
  productId: string;
  productName: string;
  courseIds: string[];
}

/** `POST /api/invitations/read` and `POST /api/invitations/accept`. */
export interface Membership extends TeamProduct {
  /** The address of the account that sees the team's progress. Null if it has been deleted. */
  ownerEmail: string | null;
  company: string | null;
}

export interface Seat {
  /** Counted from 1. */
  number: number;
  holderId: string | null;
  /** An invitation that is waiting. One made as a link has no address. */
  invitation: { email: string | null; sentAt: string } | null;
}

export interface MemberProgress {
  courseId: string;
  title: string;
  percent: number;
}

export interface TeamMember {
  firstName: string;
  lastName: string | null;
  email: string;
  modulesCompleted: number;
  /** Of all the team's courses together. */
  percent: number;
  lastStudiedAt: string | null;
  /** Each of the team's courses, in the product's order. */
  courses: MemberProgress[];
}

/** An item of `GET /api/teams`: a team that the caller manages. A deleted holder has no `member`. */
export interface Team extends TeamProduct {
  /** The team's id, which is that of its first order. */
  orderId: string;
  seats: (Seat & { member: TeamMember | null })[];
}

export class InvitationInput {
  /** Without one, only a link is made. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsEmailAddress()
  email?: string | null;
}

interface SeatRef extends OrderRef {
  seat: number;
}

/** A `Membership`, before the gateway has looked up its owner's address. */
export interface TeamMembership extends TeamProduct {
  ownerId: string | null;
  company: string | null;
}

export class SeatAddition {
  @IsInt()
  @Min(1)
  @Max(MAX_SEATS)
  seats!: number;
}

/** An item of `GET /api/invitations`: one that waits for the caller's answer. */
export interface OpenInvitation extends Membership {
  id: string;
}

export interface TeamRecord extends TeamProduct {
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

export type TeamEvent = DomainEvent<
  'academy.payments.team-handed-over.v1',
  { teamId: string; managerId: string }
>;

declare module '../call' {
  interface Calls {
    'payments.teams': Call<OwnershipProofs, (TeamProduct & { orderId: string; seats: Seat[] })[]>;
    'payments.invite': Call<SeatRef & InvitationInput & { ownerEmail: string }, { link: string }>;
    'payments.withdraw-invitation': Call<SeatRef, null>;
    'payments.read-invitation': Call<LinkToken, TeamMembership>;
    'payments.accept-invitation': Call<LinkToken, TeamMembership>;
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

    'payments.open-invitations': Call<Invitee, (TeamMembership & { id: string })[]>;
    'payments.accept-open-invitation': Call<Invitee & { id: string }, TeamMembership>;
    'payments.decline-invitation': Call<Invitee & { id: string; email: string }, null>;
  }
}

declare module '../event' {
  interface Events {
    team: TeamEvent;
  }
}
