import type { EventOf, RequestContext } from '@academy/contracts';
import type { Reaction } from '@academy/event-sourcing';
import { causedBy, Database, JobQueue, MailRepository } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Ledger } from '../lock/payments.lock';
import { AccountMailRepository } from '../account-mail/account-mail.repository';
import { OrderBook } from '../orders/order.repository';
import { Orders } from '../orders/order.service';
import { TeamPrivacy } from '../teams/team.exporter';
import { stripDetails } from './strip-details';

const ERASED = 'academy.accounts.account-erased.v1';

/** An erased user's orders stay in the books. So do their team's seats, which were paid for. */
@Injectable()
export class ErasureReaction implements Reaction<typeof ERASED> {
  readonly types = [ERASED] as const;

  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly jobs: JobQueue,
    private readonly teams: TeamPrivacy,
    private readonly waitingMail: AccountMailRepository,
    private readonly unsentMail: MailRepository,
  ) {}

  react(events: EventOf<typeof ERASED>[]): Promise<void> {
    return this.ledger.write(async () => {
      for (const event of events) {
        await this.erase(event.data.userId, causedBy(event));
        await this.refundLatePayments(event);
      }
    });
  }

  /** A payment can arrive after the erasure, and still before the news of it. */
  private async refundLatePayments(event: EventOf<typeof ERASED>): Promise<void> {
    const late = await this.book.where("buyer_id = $1 and (state->>'paidAt')::timestamptz > $2", [
      event.data.userId,
      event.time,
    ]);
    for (const { id } of late) {
      const command = { type: 'owe-refund', refundId: randomUUID(), cause: 'erased' } as const;
      await this.orders.execute(id, command, causedBy(event));
    }
  }

  private async erase(userId: string, context: RequestContext): Promise<void> {
    await this.orders.shutOut(userId, context);
    await this.teams.erase(userId, context);
    await this.waitingMail.take(userId);
    await this.unsentMail.forgetUser(userId);

    const orders = await this.book.where('buyer_id = $1', [userId]);
    for (const { email } of orders) if (email) await this.jobs.forgetAddress(email);

    const ids = orders.map(({ id }) => id);
    await stripDetails(this.db, ids);
  }
}
