import type { AccessSource } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { OrderBook } from '../orders/order.repository';
import { receiptNumberOf } from '../orders/order.view';
import { GRANT } from '../access/access.decider';
import { Accesses } from '../access/access.service';

/** Says what gives someone the course. */
@Injectable()
export class AccessSources {
  constructor(
    private readonly accesses: Accesses,
    private readonly book: OrderBook,
  ) {}

  async of(userId: string): Promise<AccessSource[]> {
    const sources = await this.accesses.sourcesOf(userId);
    const orders = await this.book.where('id = any($1)', [
      sources.filter((each) => each !== GRANT),
    ]);

    const bought = orders.map((order): AccessSource => ({
      kind: order.buyerId === userId ? 'purchase' : 'seat',
      orderId: order.id,
      receiptNumber: receiptNumberOf(order),
    }));
    return sources.includes(GRANT) ? [...bought, { kind: 'grant' }] : bought;
  }
}
