import type { ErasedAddress } from '@academy/contracts';
import { Eraser, PrivateMessages } from '@academy/event-sourcing';
import { HOUR, JobQueue } from '@academy/platform';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { OrderRepository } from '../orders/order.repository';
import { InvitationRepository } from '../seats/invitation.repository';

/**
 * Invitations and visitors' orders know people by address alone, and the event of an erasure has
 * only an id. So `accounts` sends the address as a private message, in the same transaction.
 */
@Eraser()
export class ErasedAddressEraser implements Eraser {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly orderRepository: OrderRepository,
    private readonly jobs: JobQueue,
    private readonly messages: PrivateMessages,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly invitationRepository: InvitationRepository,
  ) {
    // A restored or upgraded database can hold a message whose event has been handled.
    jobs.every(HOUR, 'forget-erased-addresses', () => this.erase());
  }

  erase(): Promise<void> {
    return this.lock.run(async () => {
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
    const until = new Date(erasedAt);
    const orders = await this.orderRepository.listByEmailPlacedUntil(email, until);
    await this.orderDetails.erasePersonalData(orders.map(({ id }) => id));
    await this.invitationRepository.forgetAddress(email, until);
  }
}
