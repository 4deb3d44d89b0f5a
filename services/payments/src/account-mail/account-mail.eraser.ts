import { Eraser, type Erasure } from '@academy/event-sourcing';
import { MailRepository } from '@academy/platform';
import { PaymentsLock } from '../lock/payments.lock';
import { AccountMailRepository } from './account-mail.repository';

/** Nothing is queued for an account with a tombstone, so no other eraser can add to this mail. */
@Eraser()
export class AccountMailEraser implements Eraser {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly accountMailRepository: AccountMailRepository,
    private readonly mailRepository: MailRepository,
  ) {}

  erase({ userId }: Erasure): Promise<void> {
    return this.lock.run(async () => {
      await this.accountMailRepository.take(userId);
      await this.mailRepository.forgetUser(userId);
    });
  }
}
