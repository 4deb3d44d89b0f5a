import {
  FREE,
  invalid,
  isOrderSource,
  toGrantSource,
  type CallRequest,
  type Entitlement,
} from '@academy/contracts';
import { Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { ClaimService } from '../claims/claim.service';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { formatReceiptNumber } from '../orders/order.view';
import { TombstoneRepository } from '../tombstones/tombstone.repository';

/** Says what gives someone their courses, and lets staff give one or take it away. */
@Injectable()
export class EnrolmentService {
  constructor(
    private readonly access: AccessService,
    private readonly orderRepository: OrderRepository,
    private readonly claims: ClaimService,
    private readonly lock: PaymentsLock,
    private readonly tombstones: TombstoneRepository,
    private readonly orders: OrderService,
    private readonly clock: Clock,
  ) {}

  /** Those from orders come first, newest first. */
  async listEntitlements(userId: string): Promise<Entitlement[]> {
    const live = await this.access.listLive(userId);
    const orderIds = live.map(({ source }) => source).filter(isOrderSource);
    const orders = await this.orderRepository.listByIds(orderIds);

    const bought = orders.flatMap((order) =>
      live
        .filter(({ source }) => source === order.id)
        .map(({ courseId, endsAt }): Entitlement => ({
          kind: order.buyerId === userId ? 'purchase' : 'seat',
          courseId,
          endsAt,
          orderId: order.id,
          receiptNumber: formatReceiptNumber(order),
        })),
    );
    const given = live.flatMap(({ source, courseId, endsAt }): Entitlement[] =>
      isOrderSource(source) ? [] : [{ kind: source === FREE ? 'free' : 'grant', courseId, endsAt }],
    );
    return [...bought, ...given];
  }

  listCoursesEverHeld(userId: string): Promise<string[]> {
    return this.access.listCourseIdsEverHeld(userId);
  }

  async checkAccess(request: CallRequest<'payments.check-access'>) {
    await this.claims.tryClaimWaiting(request.input, request);
    return this.access.listCourseIds(request.actor.id);
  }

  grant(request: CallRequest<'payments.grant'>) {
    const { userId, courseId, grantorId, extendOnly } = request.input;
    const end = request.input.endsAt ? new Date(request.input.endsAt) : null;
    if (end && end <= this.clock.now()) throw invalid({ endsAt: 'Must be in the future' });
    const source = toGrantSource(grantorId);
    const grant = { userId, courseId, source, endsAt: end?.toISOString(), extendOnly };

    return this.lock.run(async () => {
      await this.tombstones.requireNotErased(userId);
      await this.access.execute({ type: 'give', ...grant }, request);
    });
  }

  joinFreeCourse(request: CallRequest<'payments.join-free-course'>) {
    const userId = request.actor.id;
    const { courseId } = request.input;

    return this.lock.run(async () => {
      await this.tombstones.requireNotErased(userId);
      await this.access.execute({ type: 'give', userId, courseId, source: FREE }, request);
    });
  }

  endGrant(request: CallRequest<'payments.end-grant'>) {
    const { userId, courseId, grantorId } = request.input;
    const source = toGrantSource(grantorId);
    return this.access.execute({ type: 'end', userId, courseId, source }, request);
  }

  revoke(request: CallRequest<'payments.revoke'>) {
    return this.orders.revokeAccess(request.input, request);
  }
}
