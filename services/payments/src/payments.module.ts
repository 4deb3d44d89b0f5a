import { BrandCopyModule } from '@academy/event-sourcing';
import { Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { AccountMailModule } from './account-mail/account-mail.module';
import { BillingModule } from './billing/billing.module';
import { CheckoutModule } from './checkout/checkout.module';
import { ClaimsModule } from './claims/claims.module';
import { CouponsModule } from './coupons/coupons.module';
import { EnrolmentsModule } from './enrolments/enrolments.module';
import { GoLiveModule } from './go-live/go-live.module';
import { LockModule } from './lock/lock.module';
import { MailLinksModule } from './mail-links/mail-links.module';
import { OfferModule } from './offer/offer.module';
import { OrdersModule } from './orders/orders.module';
import { PrivacyModule } from './privacy/privacy.module';
import { ProductsModule } from './products/products.module';
import { ProviderModule } from './provider/provider.module';
import { ReconciliationModule } from './reconciliation/reconciliation.module';
import { RecoveryModule } from './recovery/recovery.module';
import { RefundsModule } from './refunds/refunds.module';
import { SalesModule } from './sales/sales.module';
import { SeatsModule } from './seats/seats.module';
import { TeamsModule } from './teams/teams.module';
import { TombstonesModule } from './tombstones/tombstones.module';

@Module({
  imports: [
    AccessModule,
    AccountMailModule,
    BillingModule,
    BrandCopyModule,
    CheckoutModule,
    ClaimsModule,
    CouponsModule,
    EnrolmentsModule,
    GoLiveModule,
    LockModule,
    MailLinksModule,
    OfferModule,
    OrdersModule,
    PrivacyModule,
    ProductsModule,
    ProviderModule,
    ReconciliationModule,
    RecoveryModule,
    RefundsModule,
    SalesModule,
    SeatsModule,
    TeamsModule,
    TombstonesModule,
  ],
})
export class PaymentsModule {}
