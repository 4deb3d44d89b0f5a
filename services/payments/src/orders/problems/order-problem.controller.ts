import type { CallRequest, OrderProblem } from '@academy/contracts';
import { HandleCall, Clock } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Ledger } from '../../lock/payments.lock';
import { OrderBook } from '../order.repository';
import { OrderViews } from '../order.view';
import { OrderProblemRepository } from './order-problem.repository';

@Controller()
export class OrderProblemsController {
  constructor(
    private readonly problems: OrderProblemRepository,
    private readonly book: OrderBook,
    private readonly views: OrderViews,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  @HandleCall('payments.list-problems')
  async list({ input }: CallRequest<'payments.list-problems'>) {
    const { problems, total } = await this.problems.list(this.clock.now(), input);
    const orders = await this.book.where('id = any($1)', [problems.map(({ orderId }) => orderId)]);

    const listed = problems.flatMap(({ orderId, kind, since, reason = null }): OrderProblem[] =>
      orders
        .filter(({ id }) => id === orderId)
        .map((order) => ({
          kind,
          since: since.toISOString(),
          reason,
          order: this.views.of(order),
        })),
    );
    return { problems: listed, total };
  }

  @HandleCall('payments.resolve-problems')
  resolve({ input: { orderId } }: CallRequest<'payments.resolve-problems'>) {
    return this.ledger.write(async () => {
      await this.book.get(orderId);
      await this.problems.removeOfOrder(orderId);
    });
  }
}
