import { createEventLog, createJournal, type Service } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { AccessSources } from './access/access-sources';
import { AccessController } from './access/access.controller';
import { accessRows } from './access/access.projection';
import { Accesses } from './access/accesses';
import { ImportReaction } from './access/import.reaction';
import { BillingController } from './billing/billing.controller';
import { CheckoutController } from './checkout/checkout.controller';
import { OrderDesk } from './checkout/order-desk';
import { Quotes } from './checkout/quotes';
import { SandboxController } from './checkout/sandbox.controller';
import { Claims } from './claims/claims';
import { ClaimsController } from './claims/claims.controller';
import { CouponUses } from './coupons/coupon-uses';
import { CouponRow, couponRows } from './coupons/coupon.projection';
import { CouponsController } from './coupons/coupons.controller';
import { Ledger } from './ledger';
import { linksInMail } from './links/link.repository';
import { AccountMail } from './mail/account-mail';
import { AccountMailController } from './mail/account-mail.controller';
import { AccountMailRepository } from './mail/account-mail.repository';
import { AddressChangeReaction } from './mail/address-change.reaction';
import { createPayments } from './migrations/1798185600001-create-payments';
import { versionProjections } from './migrations/1798800000000-version-projections';
import { addTombstones } from './migrations/1798185600011-add-tombstones';
import { addOrderProblems } from './migrations/1798600000050-add-order-problems';
import { journalPayments } from './migrations/1798600000015-journal-payments';
import { addTeamManagement } from './migrations/1798600000061-add-team-management';
import { addAccountMail } from './migrations/1798600000062-add-account-mail';
import { normaliseAddresses } from './migrations/1798700000051-normalise-addresses';
import { recheckOrders } from './migrations/1798700000070-recheck-orders';
import { GoingLive } from './offer/going-live';
import { OfferController } from './offer/offer.controller';
import { Offers } from './offer/offers';
import { FreeOrders } from './orders/free-orders';
import { OrderBook } from './orders/order-book';
import { OrderDetails } from './orders/order-details.entity';
import { OrderMail } from './orders/order-mail';
import { OrderViews } from './orders/order-views';
import { orderRows } from './orders/order.projection';
import { Orders } from './orders/orders';
import { ErasedAddressEraser } from './privacy/erased-address.eraser';
import { ErasureReaction } from './privacy/erasure.reaction';
import { PrivacyController } from './privacy/privacy.controller';
import { tombstoneRows, Tombstones } from './privacy/tombstones';
import { OrderProblemRepository } from './problems/order-problem.repository';
import { OrderProblems } from './problems/order-problems';
import { OrderProblemsController } from './problems/order-problems.controller';
import { chosenProvider } from './provider/choose-provider';
import { checkEveryOrder } from './reconciliation/after-restore';
import { OrderWatch } from './reconciliation/order-watch';
import { Reconciliation } from './reconciliation/reconciliation';
import { WebhookController } from './reconciliation/webhook.controller';
import { OwedRefundReaction } from './refunds/owed-refund.reaction';
import { RefundCauses } from './refunds/refund-causes';
import { Refunds } from './refunds/refunds';
import { recoveryProviders } from './recovery/providers';
import { PaymentsRecovery } from './recovery/payments.recovery';
import { RefundsController } from './refunds/refunds.controller';
import { SalesController } from './sales/sales.controller';
import { Invitation } from './seats/invitation.entity';
import { InvitationRepository } from './seats/invitation.repository';
import { InvitationsController } from './seats/invitations.controller';
import { teamManagerRows } from './seats/team-manager';
import { TeamOfficeController } from './seats/team-office.controller';
import { TeamPrivacy } from './seats/team-privacy';
import { TeamRepository } from './seats/team.repository';
import { Teams } from './seats/teams';
import { TeamsController } from './seats/teams.controller';

export const payments: Service = {
  name: 'payments',
  migrations: [
    createEventLog,
    createJobs,
    keepFailedJobs,
    indexJobOrder,
    createPayments,
    addTombstones,
    createIdempotencyKeys,
    addOrderProblems,
    createJournal,
    journalPayments,
    addTeamManagement,
    addAccountMail,
    normaliseAddresses,
    recheckOrders,
    versionProjections,
  ],
  controllers: [
    OfferController,
    CheckoutController,
    SandboxController,
    WebhookController,
    ClaimsController,
    AccessController,
    BillingController,
    RefundsController,
    OrderProblemsController,
    TeamsController,
    TeamOfficeController,
    InvitationsController,
    AccountMailController,
    CouponsController,
    SalesController,
    PrivacyController,
  ],
  providers: [
    linksInMail,
    ...recoveryProviders,
    ...[chosenProvider, Ledger, Offers, GoingLive, Accesses, CouponUses, Quotes, OrderDesk],
    FreeOrders,
    ErasedAddressEraser,
    ...[OrderBook, OrderViews, OrderMail, Orders, Reconciliation, OrderWatch, Claims],
    ...[Refunds, RefundCauses, OrderProblems, OrderProblemRepository],
    ...[AccessSources, Tombstones],
    ...[Teams, TeamRepository, TeamPrivacy, InvitationRepository],
    ...[AccountMail, AccountMailRepository],
  ],
  projections: [orderRows, accessRows, couponRows, tombstoneRows, teamManagerRows],
  reactions: [ImportReaction, ErasureReaction, OwedRefundReaction, AddressChangeReaction],
  afterRestore: checkEveryOrder,
  recovery: PaymentsRecovery,
};
