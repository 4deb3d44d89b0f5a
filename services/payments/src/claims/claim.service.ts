import {
  hasAccessByRole,
  invalidLink,
  invalid,
  normalizeEmail,
  type Actor,
  type CallRequest,
  type OwnershipProofs,
  type RequestContext,
  type Verification,
} from '@academy/contracts';
import { Log } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { OrderViewService } from '../orders/order-view.service';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { toBuyer, type StoredOrder } from '../orders/stored-order';
import { ReconciliationService } from '../reconciliation/reconciliation.service';
import { ClaimRepository } from './claim.repository';

/** Hands an order that was paid without an account to an account, once. */
@Injectable()
export class ClaimService {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly orderRepository: OrderRepository,
    private readonly orders: OrderService,
    private readonly log: Log,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly claimRepository: ClaimRepository,
    private readonly orderViews: OrderViewService,
    private readonly reconciliation: ReconciliationService,
  ) {}

  claim(
    orderId: string,
    { id: buyerId, role }: Pick<Actor, 'id' | 'role'>,
    context: RequestContext,
  ): Promise<StoredOrder> {
    return this.lock.run(async () => {
      await this.orderDetails.save(orderId, { browserHash: null });
      return this.orders.execute(
        orderId,
        { type: 'claim', buyerId, needsSeat: !hasAccessByRole(role) },
        context,
      );
    });
  }

  /** Claims the orders in the caller's address that it is verified for, or that this browser placed. */
  async claimWaiting(
    proofs: OwnershipProofs,
    context: RequestContext<Pick<Actor, 'id' | 'role'>>,
  ): Promise<void> {
    // Nearly always there is nothing, and no turn need be taken.
    if ((await this.claimRepository.listClaimable(proofs)).length === 0) return;

    await this.lock.run(async () => {
      const waiting = await this.claimRepository.listClaimable(proofs);
      // Oldest first, so that of two payments the later one is the duplicate.
      for (const { id } of waiting.reverse()) await this.claim(id, context.actor, context);
    });
  }

  /** For a read, which must be answered even if a claim fails. Call it outside any transaction. */
  async tryClaimWaiting(
    proofs: OwnershipProofs,
    context: RequestContext<Pick<Actor, 'id' | 'role'>>,
  ): Promise<void> {
    try {
      await this.claimWaiting(proofs, context);
    } catch (err) {
      this.log.error('An order could not be claimed', { userId: context.actor.id, err });
    }
  }

  async verifyPayment(request: CallRequest<'payments.verify'>) {
    const find = () =>
      this.orderRepository.getOwnByPaymentId(request.input.paymentIntentId, toBuyer(request));
    const { id, paidAt } = await find();
    // A paid order is answered at once, even with the provider down.
    if (!paidAt) await this.reconciliation.reconcile(id, request);

    return this.lock.run(async () => {
      const order = await find();
      // People share browsers, so an order in another address is left to its mailed link.
      const isTheirs =
        order.buyerId !== null || order.email === normalizeEmail(request.input.email);
      if (!order.paidAt || !isTheirs)
        return { success: false, order: this.orderViews.toCheckoutView(order) };
      return this.toVerification(await this.claim(order.id, request.actor, request));
    });
  }

  claimByLink(request: CallRequest<'payments.claim-by-link'>) {
    const { actor, input } = request;

    return this.lock.run(async () => {
      const order = await this.claimRepository.findByLink(input.token, actor.id);
      if (!order) throw invalidLink();
      return this.toVerification(await this.claim(order.id, actor, request));
    });
  }

  async resendLink(request: CallRequest<'payments.resend-claim'>) {
    const command = { type: 'send-claim-link', readdressed: false } as const;
    return this.orderViews.toView(
      await this.orders.execute(request.input.orderId, command, request),
    );
  }

  /** Whatever could claim the order before no longer can. */
  reassign(request: CallRequest<'payments.reassign'>) {
    const { orderId, account } = request.input;
    const email = account?.email ?? request.input.email;
    if (!email || (account && request.input.email)) {
      throw invalid({ email: 'Give either this or userId' });
    }

    return this.lock.run(async () => {
      await this.orderRepository.getById(orderId);
      const cleared = { browserHash: null, claimHash: null };
      await this.orderDetails.save(orderId, { ...cleared, email: normalizeEmail(email) });

      const order = account
        ? await this.claim(orderId, account, request)
        : await this.orders.execute(
            orderId,
            { type: 'send-claim-link', readdressed: true },
            request,
          );
      return this.orderViews.toView(order);
    });
  }

  private async toVerification(order: StoredOrder): Promise<Verification> {
    return { success: await this.orders.givesAccess(order), order: this.orderViews.toView(order) };
  }
}
