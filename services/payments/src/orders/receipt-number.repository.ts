import type { PaymentMode } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface UsedNumber {
  orderId: string | null;
  mode: string;
  number: number;
}

@Injectable()
export class ReceiptNumberRepository {
  constructor(private readonly db: Database) {}

  /**
   * Each mode has a series of its own, so that the live one has no gaps. After a restore, an order
   * keeps the number that it had, and no other order gets one that may have been issued.
   */
  async findNext(mode: PaymentMode, orderId: string): Promise<number> {
    const [row] = await this.db.query<{ next: number }>(
      `select coalesce(
         (select number from payments.used_receipt_numbers where order_id = $2),
         1 + greatest(0,
           (select max(receipt_number) from payments.orders where mode = $1),
           (select max(number) from payments.used_receipt_numbers where mode = $1))
       ) as next`,
      [mode, orderId],
    );
    return row?.next ?? 1;
  }

  async markUsed(numbers: UsedNumber[]): Promise<void> {
    await this.db.query(
      `insert into payments.used_receipt_numbers (order_id, mode, number)
       select "orderId", mode, number
       from json_to_recordset($1) as used ("orderId" uuid, mode text, number integer)
       on conflict (order_id) do update set number = excluded.number`,
      [JSON.stringify(numbers)],
    );
  }
}
