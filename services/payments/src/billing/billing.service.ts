import { MAIN_COURSE_ID, notFound, type CallRequest, type Receipt } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { ClaimService } from '../claims/claim.service';
import { EnrolmentService } from '../enrolments/enrolment.service';
import { PaymentsLock } from '../lock/payments.lock';
import { SellerService } from '../offer/seller.service';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { OrderViewService } from '../orders/order-view.service';
import { OrderRepository } from '../orders/order.repository';
import type { StoredOrder } from '../orders/stored-order';
import { TeamService } from '../teams/team.service';
import { toMembership } from '../teams/team.view';
import { TombstoneRepository } from '../tombstones/tombstone.repository';

/** A learner's own orders. */
@Injectable()
export class BillingService {
  constructor(
    private readonly orderRepository: OrderRepository,
    private readonly orderViews: OrderViewService,
    private readonly claims: ClaimService,
    private readonly enrolments: EnrolmentService,
    private readonly lock: PaymentsLock,
    private readonly tombstones: TombstoneRepository,
    private readonly teams: TeamService,
    private readonly sellers: SellerService,
    private readonly orderDetails: OrderDetailsRepository,
  ) {}

  async getBilling(request: CallRequest<'payments.billing'>) {
    const userId = request.actor.id;
    await this.claims.tryClaimWaiting(request.input, request);

    const entitlements = await this.enrolments.listEntitlements(userId);
    const orderIds = [
      ...new Set(entitlements.flatMap((each) => ('orderId' in each ? [each.orderId] : []))),
    ];
    const orders = await this.orderRepository.listBilledToBuyer(userId);
    return {
      orders: orders.map((order) => this.orderViews.toView(order)),
      seats: await this.listMemberships(userId, orders, orderIds),
      accessOrderIds: orderIds.filter((orderId) => orders.some(({ id }) => id === orderId)),
      granted: entitlements.some(
        ({ kind, courseId }) => kind === 'grant' && courseId === MAIN_COURSE_ID,
      ),
      entitlements,
    };
  }

  async getReceipt(request: CallRequest<'payments.receipt'>): Promise<Receipt> {
    const order = await this.getReadableOrder(request);
    if (order.receiptNumber === null) throw notFound('Receipt');

    const seller = order.seller ?? (await this.sellers.get());
    return { ...this.orderViews.toView(order), seller };
  }

  changeDetails(request: CallRequest<'payments.change-billing'>) {
    const { orderId, ...details } = request.input;

    return this.lock.run(async () => {
      await this.tombstones.requireNotErased(request.actor.id);
      await this.orderRepository.getOwn(orderId, request.actor.id);
      await this.orderDetails.save(orderId, details);
      return this.orderViews.toView(await this.orderRepository.getById(orderId));
    });
  }

  /** A buyer's own seat counts as one only once someone else manages the team. */
  private async listMemberships(userId: string, own: StoredOrder[], seatedIn: string[]) {
    const memberships = [];
    for (const orderId of seatedIn) {
      const team = await this.teams.findByOrderId(orderId);
      const isOwn = team?.managerId === userId && own.some(({ id }) => id === orderId);
      if (team && !isOwn) memberships.push(toMembership(team));
    }
    return memberships;
  }

  private getReadableOrder(request: CallRequest<'payments.receipt'>): Promise<StoredOrder> {
    const { orderId, mayReadAll } = request.input;
    return mayReadAll
      ? this.orderRepository.getById(orderId)
      : this.orderRepository.getOwn(orderId, request.actor.id);
  }
}
