import type { ErasedAddress } from '@academy/contracts';
import { Eraser, PrivateMessages } from '@academy/event-sourcing';
import { Database, HOUR, JobQueue } from '@academy/platform';
import { Ledger } from '../lock/payments.lock';
import { OrderBook } from '../orders/order.repository';
import { stripDetails } from './strip-details';

/**
 * Invitations and visitors' orders know people by address alone, and the event of an erasure has
 * only an id. So `accounts` sends the address as a private message, in the same transaction.
 */
@Eraser()
export class ErasedAddressEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly jobs: JobQueue,
    private readonly messages: PrivateMessages,
  ) {
    // A restored or upgraded database can hold a message whose event has been handled.
    jobs.every(HOUR, 'forget-erased-addresses', () => this.erase());
  }

  erase(): Promise<void> {
    return this.ledger.write(async () => {
      for (const address of await this.messages.receive('accounts.erased-address')) {
        await this.forget(address);
      }
    });
  }

  /** Links that were already sent keep working, so nothing that was paid for is lost. */
  private async forget({ email, verified, erasedAt }: ErasedAddress): Promise<void> {
    await this.jobs.forgetAddress(email);
    if (!verified) return;

    // Whatever is later belongs to someone who has come back.
    const until = [email, erasedAt];
    const orders = await this.book.where('email = $1 and placed_at <= $2', until);
    await stripDetails(
      this.db,
      orders.map(({ id }) => id),
    );
    await this.db.query(
      'update payments.invitations set email = null where email = $1 and sent_at <= $2',
      until,
    );
  }
}
