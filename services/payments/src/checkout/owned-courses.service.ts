import { normalizeEmail, type CallRequest, type Quote, type Sale } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { ClaimRepository } from '../claims/claim.repository';
import { ClaimService } from '../claims/claim.service';
import { isBeingPaidBack } from '../orders/order-state';
import { RefundCauseService } from '../orders/refund-cause.service';
import { PaymentProvider } from '../provider/payment.provider';

/** Says how much of a sale its buyer has already. */
@Injectable()
export class OwnedCoursesService {
  constructor(
    private readonly access: AccessService,
    private readonly claims: ClaimService,
    private readonly claimRepository: ClaimRepository,
    private readonly refundCauses: RefundCauseService,
    private readonly provider: PaymentProvider,
  ) {}

  async listForQuote(request: CallRequest<'payments.quote'>): Promise<Quote['ownedCourses']> {
    const { input } = request;
    const { sale, email, browserToken, role } = input;
    const actor = request.actor && { id: request.actor.id, role };
    if (!email) return [];

    // The purchase would claim them too, which is too late to be told.
    if (actor) await this.claims.tryClaimWaiting({ ...input, email }, { ...request, actor });
    const owned = actor
      ? await this.listForAccount(sale, actor.id)
      : await this.listPaidInBrowser(email, browserToken);
    return sale.courses
      .filter(({ id }) => owned.includes(id))
      .map(({ id, title }) => ({ id, title }));
  }

  async ownsAll(sale: Sale, buyerId: string | null): Promise<boolean> {
    const owned = buyerId ? await this.listForAccount(sale, buyerId) : [];
    return sale.courses.every(({ id }) => owned.includes(id));
  }

  /** All that a visitor may be told, since anyone can type an address. */
  async listPaidInBrowser(email: string, browserToken: string | null): Promise<string[]> {
    const waiting = await this.claimRepository.listUnclaimedInBrowser(
      normalizeEmail(email),
      browserToken,
      this.provider.mode,
    );
    const paidFor = [];
    for (const order of waiting) {
      // A duplicate stands for the first purchase only while that lasts.
      const isStillPaid = order.refundCause
        ? await this.refundCauses.isDuplicate(order)
        : !isBeingPaidBack(order);
      if (isStillPaid) paidFor.push(...order.courseIds);
    }
    return paidFor;
  }

  private async listForAccount({ openCourseIds }: Sale, buyerId: string): Promise<string[]> {
    return [...openCourseIds, ...(await this.access.listOwnedCourseIds(buyerId))];
  }
}
