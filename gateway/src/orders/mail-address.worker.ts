import { ifUnavailable } from '@academy/contracts';
import {
  backgroundContext,
  Log,
  NoticeChannel,
  SECOND,
  ServiceClient,
  Worker,
} from '@academy/platform';
import {
  Injectable,
  type OnApplicationBootstrap,
  type OnApplicationShutdown,
} from '@nestjs/common';

/**
 * `payments` writes mail to an account, and only `accounts` knows that account's current address.
 * This carries it over, however long either of them is down.
 */
@Injectable()
export class MailAddressWorker implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly worker = new Worker({
    name: 'address-mail',
    log: this.log,
    pollMs: 15 * SECOND,
    step: () => this.addressWaitingMail().catch(ifUnavailable(false)),
  });

  constructor(
    private readonly services: ServiceClient,
    private readonly log: Log,
    notices: NoticeChannel,
  ) {
    notices.listen((_, notice) => {
      if (notice.type === 'billing') this.worker.wake();
    });
  }

  onApplicationBootstrap(): void {
    this.worker.start();
  }

  onApplicationShutdown(): Promise<void> {
    return this.worker.stop();
  }

  private async addressWaitingMail(): Promise<boolean> {
    const context = backgroundContext();
    const userIds = await this.services.call('payments.mail-recipients', context, null);
    if (userIds.length === 0) return false;

    const accounts = await this.services.call('accounts.read', context, { userIds });
    for (const userId of userIds) {
      const email = accounts.find(({ id }) => id === userId)?.email ?? null;
      await this.services.call('payments.address-mail', context, { userId, email });
    }
    return true;
  }
}
