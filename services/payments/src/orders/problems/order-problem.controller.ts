import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { OrderProblemService } from './order-problem.service';

@Controller()
export class OrderProblemController {
  constructor(private readonly problems: OrderProblemService) {}

  @HandleCall('payments.list-problems')
  list({ input }: CallRequest<'payments.list-problems'>) {
    return this.problems.list(input);
  }

  @HandleCall('payments.resolve-problems')
  resolve({ input }: CallRequest<'payments.resolve-problems'>) {
    return this.problems.resolve(input);
  }
}
