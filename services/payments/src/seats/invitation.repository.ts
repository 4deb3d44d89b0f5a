import type { Seat } from '@academy/contracts';
import { Database, hashOfToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Invitation } from './invitation.entity';
import type { Team } from '../teams/team';

type SeatKey = Pick<Invitation, 'orderId' | 'seat'>;

@Injectable()
export class InvitationRepository {
  constructor(private readonly db: Database) {}

  /** It takes the place of the seat's earlier one. */
  async add(invitation: Invitation): Promise<void> {
    await this.remove(invitation);
    await this.db.repository(Invitation).insert(invitation);
  }

  async remove({ orderId, seat }: SeatKey): Promise<void> {
    await this.db.repository(Invitation).delete({ orderId, seat });
  }

  withToken(token: string): Promise<Invitation | null> {
    return this.db.repository(Invitation).findOneBy({ tokenHash: hashOfToken(token) });
  }

  /** Those whose link the user has opened, and those that were mailed to their verified address. */
  offeredTo(userId: string, verifiedEmail: string | null): Promise<Invitation[]> {
    return this.db.query<Invitation>(
      `select id, order_id as "orderId", seat, token_hash as "tokenHash", email, sent_at as "sentAt"
       from payments.invitations
       where email = $2 or id = any(array(
         select invitation_id from payments.opened_invitations where user_id = $1))
       order by sent_at desc, id`,
      [userId, verifiedEmail],
    );
  }

  async markOpened(invitationId: string, userId: string): Promise<void> {
    await this.db.query(
      `insert into payments.opened_invitations (user_id, invitation_id) values ($1, $2)
       on conflict do nothing`,
      [userId, invitationId],
    );
  }

  /** Without an id, forgets every invitation that the user has opened. */
  async forgetOpened(userId: string, invitationId?: string): Promise<void> {
    await this.db.query(
      `delete from payments.opened_invitations
       where user_id = $1 and invitation_id = coalesce($2, invitation_id)`,
      [userId, invitationId],
    );
  }

  ofTeams(teams: Team[]): Promise<Invitation[]> {
    const orderIds = teams.flatMap(({ orders }) => orders.map(({ id }) => id));
    return this.db.repository(Invitation).findBy({ orderId: In(orderIds) });
  }

  /** Their links go on working. */
  async forgetAddresses(orderIds: string[]): Promise<void> {
    await this.db.repository(Invitation).update({ orderId: In(orderIds) }, { email: null });
  }

  /** The team's seats, each with the invitation that is waiting for it. */
  async seatsOf(team: Team): Promise<Seat[]> {
    const invitations = await this.ofTeams([team]);

    return team.seats.map(({ number, holderId, orderId, seat }) => {
      const sent = invitations.find((each) => each.orderId === orderId && each.seat === seat);
      const invitation = sent ? { email: sent.email, sentAt: sent.sentAt.toISOString() } : null;
      return { number, holderId, invitation };
    });
  }
}
