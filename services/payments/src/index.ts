import { createEventLog, createJournal, type Service } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { AccessSources } from './enrolments/enrolment.service';
import { AccessController } from './enrolments/enrolment.controller';
import { accessRows } from './access/access.projection';
import { Accesses } from './access/access.service';
import { ImportReaction } from './enrolments/learner-import.reaction';
import { BillingController } from './billing/billing.controller';
import { CheckoutController } from './checkout/checkout.controller';
import { OrderDesk } from './checkout/open-order.service';
import { Quotes } from './checkout/quote.service';
import { SandboxController } from './checkout/sandbox.controller';
import { Claims } from './claims/claim.service';
import { ClaimsController } from './claims/claim.controller';
import { CouponUses } from './coupons/coupon-uses';
import { CouponRow, couponRows } from './coupons/coupon.projection';
import { CouponsController } from './coupons/coupon.controller';
import { Ledger } from './lock/payments.lock';
import { linksInMail } from './mail-links/mail-link.repository';
import { AccountMail } from './account-mail/account-mail.service';
import { AccountMailController } from './account-mail/account-mail.controller';
import { AccountMailRepository } from './account-mail/account-mail.repository';
import { AddressChangeReaction } from './account-mail/address-change.reaction';
import { createPayments } from './migrations/1798185600001-create-payments';
import { versionProjections } from './migrations/1798800000000-version-projections';
import { addTombstones } from './migrations/1798185600011-add-tombstones';
import { addOrderProblems } from './migrations/1798600000050-add-order-problems';
import { journalPayments } from './migrations/1798600000015-journal-payments';
import { addTeamManagement } from './migrations/1798600000061-add-team-management';
import { addAccountMail } from './migrations/1798600000062-add-account-mail';
import { normaliseAddresses } from './migrations/1798700000051-normalise-addresses';
import { recheckOrders } from './migrations/1798700000070-recheck-orders';
import { GoingLive } from './go-live/go-live.service';
import { OfferController } from './offer/offer.controller';
import { Offers } from './offer/offer.service';
import { FreeOrders } from './orders/free-order.service';
import { OrderBook } from './orders/order.repository';
import { OrderDetails } from './orders/order-details.entity';
import { OrderMail } from './orders/order-mail.service';
import { OrderViews } from './orders/order.view';
import { orderRows } from './orders/order.projection';
import { Orders } from './orders/order.service';
import { ErasedAddressEraser } from './privacy/erased-address.eraser';
import { ErasureReaction } from './privacy/buyer.eraser';
import { PrivacyController } from './privacy/privacy.controller';
import { tombstoneRows, Tombstones } from './tombstones/tombstone.repository';
import { OrderProblemRepository } from './orders/problems/order-problem.repository';
import { OrderProblems } from './orders/problems/order-problem.service';
import { OrderProblemsController } from './orders/problems/order-problem.controller';
import { chosenProvider } from './provider/provider.module';
import { checkEveryOrder } from './reconciliation/order-check.repository';
import { OrderWatch } from './reconciliation/order-polling.job';
import { Reconciliation } from './reconciliation/reconciliation.service';
import { WebhookController } from './reconciliation/stripe-webhook.controller';
import { OwedRefundReaction } from './refunds/owed-refund.reaction';
import { RefundCauses } from './orders/refund-cause.service';
import { Refunds } from './refunds/refund.service';
import { recoveryProviders } from './recovery/providers';
import { PaymentsRecovery } from './recovery/payments.recovery';
import { RefundsController } from './refunds/refund.controller';
import { SalesController } from './sales/sales.controller';
import { Invitation } from './seats/invitation.entity';
import { InvitationRepository } from './seats/invitation.repository';
import { InvitationsController } from './teams/invitation.controller';
import { teamManagerRows } from './teams/team-manager.decider';
import { TeamOfficeController } from './teams/team-admin.controller';
import { TeamPrivacy } from './teams/team.exporter';
import { TeamRepository } from './teams/team.repository';
import { Teams } from './teams/team.service';
import { TeamsController } from './teams/team.controller';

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
