import type { Seat } from '@academy/contracts';
import { Database, hashOfToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { In, LessThanOrEqual } from 'typeorm';
import { InvitationEntity } from './invitation.entity';
import type { TeamSeat } from './seat';

type SeatKey = Pick<InvitationEntity, 'orderId' | 'seat'>;

@Injectable()
export class InvitationRepository {
  constructor(private readonly db: Database) {}

  /** It takes the place of the seat's earlier one. */
  async replace(invitation: InvitationEntity): Promise<void> {
    await this.delete(invitation);
    await this.db.repository(InvitationEntity).insert(invitation);
  }

  async delete({ orderId, seat }: SeatKey): Promise<void> {
    await this.db.repository(InvitationEntity).delete({ orderId, seat });
  }

  findByToken(token: string): Promise<InvitationEntity | null> {
    return this.db.repository(InvitationEntity).findOneBy({ tokenHash: hashOfToken(token) });
  }

  /** Those whose link the user has opened, and those that were mailed to their verified address. */
  listOfferedTo(userId: string, verifiedEmail: string | null): Promise<InvitationEntity[]> {
    return this.db.query<InvitationEntity>(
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

  listByOrders(orderIds: string[]): Promise<InvitationEntity[]> {
    return this.db.repository(InvitationEntity).findBy({ orderId: In(orderIds) });
  }

  async forgetAddress(email: string, sentUntil: Date): Promise<void> {
    await this.db
      .repository(InvitationEntity)
      .update({ email, sentAt: LessThanOrEqual(sentUntil) }, { email: null });
  }

  /** Their links go on working. */
  async forgetAddressesByOrders(orderIds: string[]): Promise<void> {
    await this.db.repository(InvitationEntity).update({ orderId: In(orderIds) }, { email: null });
  }

  /** These seats, each with the invitation that is waiting for it. */
  async listSeats(seats: TeamSeat[]): Promise<Seat[]> {
    const orderIds = new Set(seats.map(({ orderId }) => orderId));
    const invitations = await this.listByOrders([...orderIds]);

    return seats.map(({ number, holderId, orderId, seat }) => {
      const sent = invitations.find((each) => each.orderId === orderId && each.seat === seat);
      const invitation = sent ? { email: sent.email, sentAt: sent.sentAt.toISOString() } : null;
      return { number, holderId, invitation };
    });
  }
}
