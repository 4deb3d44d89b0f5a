import {
  conflict,
  normalizeEmail,
  type CallRequest,
  type OrderTerms,
  type Sale,
} from '@academy/contracts';
import { Clock, hashOfToken, HOUR, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ClaimService } from '../claims/claim.service';
import { PaymentsLock } from '../lock/payments.lock';
import { modeCounts } from '../offer/offer.decider';
import { OfferService } from '../offer/offer.service';
import { FreeOrderService } from '../orders/free-order.service';
import { coversAll } from '../orders/order-courses';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { isOpen } from '../orders/order-state';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { toBuyer, type Buyer, type StoredOrder } from '../orders/stored-order';
import { alreadyHasAccess, alreadyPaid } from '../payments.errors';
import { PaymentProvider } from '../provider/payment.provider';
import { OrderPollingJob } from '../reconciliation/order-polling.job';
import { requireSameCourses } from '../teams/team';
import { TeamService } from '../teams/team.service';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { OwnedCoursesService } from './owned-courses.service';
import { QuoteService, type ProviderRefusals } from './quote.service';
import { SaleService, type SoldProduct } from './sale.service';

type PurchaseRequest = CallRequest<'payments.buy'>;

/** An older order is replaced instead, so that none expires just as it is being paid. */
const REUSED_FOR = HOUR;
/** The same, for the hold on a coupon. */
const REUSED_WITH_COUPON_FOR = 5 * MINUTE;

type NextStep = { order: StoredOrder; mustBeCancelled: boolean } | { holds: StoredOrder[] };

const listFreeCourseIds = ({ courses }: Sale) =>
  courses.filter(({ access }) => access === 'free').map(({ id }) => id);

/** Gives a buyer their one unpaid order for a product. It makes no call to the provider. */
@Injectable()
export class OpenOrderService {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly offers: OfferService,
    private readonly quotes: QuoteService,
    private readonly orderRepository: OrderRepository,
    private readonly orders: OrderService,
    private readonly sales: SaleService,
    private readonly claims: ClaimService,
    private readonly polling: OrderPollingJob,
    private readonly provider: PaymentProvider,
    private readonly clock: Clock,
    private readonly tombstones: TombstoneRepository,
    private readonly teams: TeamService,
    private readonly freeOrders: FreeOrderService,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly owned: OwnedCoursesService,
  ) {}

  /** The order to pay, or else what has to be cancelled first: an earlier one, or holds on its coupon. */
  findOrPlace(request: PurchaseRequest, refusals: ProviderRefusals): Promise<NextStep> {
    const { input } = request;
    const buyer = toBuyer(request);

    return this.lock.run(async () => {
      await this.requireForSale(input.sandboxAllowed);
      const product = await this.sales.getSoldProduct(input.sale);
      const repeated = await this.findRepeatedFreeOrder(request, buyer);
      if (repeated) return { order: repeated, mustBeCancelled: false };
      const team =
        input.teamId &&
        (await this.teams.getExtendable({ orderId: input.teamId }, input.seats, request));
      if (team) requireSameCourses(team, product);
      else await this.refuseSecondSale(product, request, buyer);

      const { terms, unpaid, holds } = await this.quotes.calculate(product, input, buyer, refusals);
      if (team) terms.teamId = team.id;
      const other = unpaid.find((order) => !this.isReusable(order, terms, request));
      if (other) return { order: other, mustBeCancelled: true };
      if (holds.length > 0) return { holds };

      return { order: unpaid[0] ?? (await this.place(terms, request)), mustBeCancelled: false };
    });
  }

  /** Takes the form's address and company, for an order that turned out to be still unpaid. */
  updateDetails(orderId: string, request: PurchaseRequest): Promise<void> {
    return this.lock.run(async () => {
      await this.tombstones.requireNotErased(request.actor?.id);
      if (isOpen(await this.orderRepository.getById(orderId)))
        await this.saveDetails(orderId, request);
    });
  }

  private saveDetails(orderId: string, request: PurchaseRequest): Promise<void> {
    const { email, company = null, address = null, vatNumber = null, browserToken } = request.input;
    return this.orderDetails.save(orderId, {
      email: normalizeEmail(email),
      company,
      address,
      vatNumber,
      addressOwner: request.input.addressOwner,
      freeCourseIds: listFreeCourseIds(request.input.sale),
      browserHash: !request.actor && browserToken ? hashOfToken(browserToken) : null,
    });
  }

  private async requireForSale(sandboxAllowed: boolean): Promise<void> {
    const { mode } = this.provider;
    if (modeCounts(mode, await this.offers.load()) && (mode !== 'sandbox' || sandboxAllowed))
      return;
    throw conflict('not_for_sale', 'The course cannot be bought yet: payments are not set up.');
  }

  private async findRepeatedFreeOrder({ input }: PurchaseRequest, { buyerId }: Buyer) {
    const { couponCode, seats, teamId, email } = input;
    if (!couponCode) return undefined;
    const { productId } = input.sale;
    const wanted = { productId, couponCode, seats, teamId, buyerId, email: normalizeEmail(email) };
    return this.freeOrders.findRepeated(wanted, input);
  }

  /** Someone who has every course may still buy seats for a team. */
  private async refuseSecondSale(
    product: SoldProduct,
    request: PurchaseRequest,
    buyer: Buyer,
  ): Promise<void> {
    const { input } = request;
    const { buyerId } = buyer;
    if (buyerId) {
      const ownsAll = () => this.owned.ownsAll(input.sale, buyerId);
      const actor = { id: buyerId, role: input.role };
      if (!(await ownsAll())) await this.claims.claimWaiting(input, { ...request, actor });
      if (input.seats === 1 && (await ownsAll())) throw alreadyHasAccess(product);
      return;
    }

    // Only the browser that paid is told. Any other gets a checkout, and its payment is refunded.
    const paidFor = await this.owned.listPaidInBrowser(input.email, buyer.browserToken);
    if (coversAll([...paidFor, ...listFreeCourseIds(input.sale)], product)) throw alreadyPaid();
  }

  private isReusable(
    order: StoredOrder,
    terms: OrderTerms,
    { actor, input }: PurchaseRequest,
  ): boolean {
    const reusedFor = order.couponCode ? REUSED_WITH_COUPON_FOR : REUSED_FOR;
    return (
      (actor ? order.buyerId === actor.id : order.email === normalizeEmail(input.email)) &&
      (order.status === 'awaiting_funds' ||
        Date.parse(order.placedAt) > this.clock.after(-reusedFor).getTime()) &&
      order.teamId === terms.teamId &&
      Object.entries(terms).every(([name, value]) =>
        isDeepStrictEqual(order[name as keyof OrderTerms], value),
      )
    );
  }

  private async place(terms: OrderTerms, request: PurchaseRequest): Promise<StoredOrder> {
    const orderId = randomUUID();
    const at = this.clock.now().toISOString();
    const buyerId = request.actor?.id ?? null;
    const needsSeat = !terms.teamId && !(await this.owned.ownsAll(request.input.sale, buyerId));
    const owner = { buyerId, needsSeat };

    await this.saveDetails(orderId, request);
    const order = await this.orders.execute(
      orderId,
      { type: 'place', orderId, terms, at, ...owner },
      request,
    );
    if (terms.amount === 0) return this.orders.execute(orderId, { type: 'waive', at }, request);

    await this.polling.start(orderId, request);
    return order;
  }
}
