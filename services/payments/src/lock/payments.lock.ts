import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/**
 * Every write of this service takes its turn here. One payment touches an order, a coupon, the
 * receipt numbers and up to a hundred people's access, and sales are too few for finer locks to pay.
 */
@Injectable()
export class PaymentsLock {
  constructor(private readonly db: Database) {}

  run<T>(work: () => Promise<T>): Promise<T> {
    return this.db.transaction(async () => {
      await this.db.lockByName('ledger');
      return work();
    });
  }
}
