import { Log, Settings } from '@academy/platform';
import { Module, type FactoryProvider } from '@nestjs/common';
import { AcademyRepository } from './academy.repository';
import { PaymentProvider } from './payment.provider';
import { SandboxPaymentRepository } from './sandbox-payment.repository';
import { SandboxProvider } from './sandbox.provider';
import { StripeProvider } from './stripe.provider';

/** There is only ever one, so the sandbox cannot be reached once Stripe is configured. */
const paymentProvider: FactoryProvider<PaymentProvider> = {
  provide: PaymentProvider,
  inject: [Settings, AcademyRepository, SandboxPaymentRepository, Log],
  useFactory: async (
    settings: Settings,
    academy: AcademyRepository,
    sandboxPayments: SandboxPaymentRepository,
    log: Log,
  ) =>
    settings.STRIPE_SECRET_KEY
      ? StripeProvider.create(settings, await academy.getId(), log)
      : new SandboxProvider(sandboxPayments),
};

/** Whoever takes the money: Stripe, or the sandbox. */
@Module({
  providers: [AcademyRepository, SandboxPaymentRepository, paymentProvider],
  exports: [PaymentProvider],
})
export class ProviderModule {}
