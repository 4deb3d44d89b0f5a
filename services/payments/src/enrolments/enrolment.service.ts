import type { AccessSource, CallRequest } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { GRANT } from '../access/access.decider';
import { AccessService } from '../access/access.service';
import { ClaimService } from '../claims/claim.service';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { formatReceiptNumber } from '../orders/order.view';
import { TombstoneRepository } from '../tombstones/tombstone.repository';

/** Says what gives someone the course, and lets an admin give it or take it away. */
@Injectable()
export class EnrolmentService {
  constructor(
    private readonly access: AccessService,
    private readonly orderRepository: OrderRepository,
    private readonly claims: ClaimService,
    private readonly lock: PaymentsLock,
    private readonly tombstones: TombstoneRepository,
    private readonly orders: OrderService,
  ) {}

  async listSources(userId: string): Promise<AccessSource[]> {
    const sources = await this.access.listSources(userId);
    const orders = await this.orderRepository.listByIds(sources.filter((each) => each !== GRANT));

    const bought = orders.map((order): AccessSource => ({
      kind: order.buyerId === userId ? 'purchase' : 'seat',
      orderId: order.id,
      receiptNumber: formatReceiptNumber(order),
    }));
    return sources.includes(GRANT) ? [...bought, { kind: 'grant' }] : bought;
  }

  async checkAccess(request: CallRequest<'payments.check-access'>) {
    await this.claims.tryClaimWaiting(request.input, request);
    return this.access.listCourseIds(request.actor.id);
  }

  grant(request: CallRequest<'payments.grant'>) {
    const { userId } = request.input;

    return this.lock.run(async () => {
      await this.tombstones.requireNotErased(userId);
      await this.access.execute({ type: 'give', userId, source: GRANT }, request);
    });
  }

  endGrant(request: CallRequest<'payments.end-grant'>) {
    const { userId } = request.input;
    return this.access.execute({ type: 'end', userId, source: GRANT }, request);
  }

  revoke(request: CallRequest<'payments.revoke'>) {
    return this.orders.revokeAccess(request.input.userId, request);
  }
}
