import { notFound } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { Payment } from './payment.provider';

@Injectable()
export class SandboxPaymentRepository {
  constructor(private readonly db: Database) {}

  /** If the order has a payment already, that one is kept and returned. */
  async createOnce(payment: Payment): Promise<Payment> {
    const [row] = await this.db.query<{ payment: Payment }>(
      `insert into payments.sandbox_payments (id, order_id, payment) values ($1, $2, $3)
       on conflict (order_id) do update set order_id = $2 returning payment`,
      [payment.id, payment.orderId, payment],
    );
    return row?.payment ?? payment;
  }

  /** It waits for any update that is under way. */
  async findById(id: string): Promise<Payment | undefined> {
    const [row] = await this.db.query<{ payment: Payment }>(
      'select payment from payments.sandbox_payments where id = $1 for update',
      [id],
    );
    return row?.payment;
  }

  update(id: string, decideChanges: (payment: Payment) => Partial<Payment>): Promise<Payment> {
    return this.db.transaction(async () => {
      const before = await this.findById(id);
      if (!before) throw notFound('Payment');

      const after = { ...before, ...decideChanges(before) };
      await this.db.query('update payments.sandbox_payments set payment = $2 where id = $1', [
        id,
        after,
      ]);
      return after;
    });
  }
}
