import { Database, Log, Settings } from '@academy/platform';
import type { FactoryProvider } from '@nestjs/common';
import { Provider } from './payment.provider';
import { SandboxProvider } from './sandbox.provider';
import { StripeProvider } from './stripe.provider';

async function academyIdIn(db: Database): Promise<string> {
  const [academy] = await db.query<{ id: string }>('select id from payments.academy');
  if (!academy) throw new Error("A migration makes the academy's id");
  return academy.id;
}

/** There is only ever one, so the sandbox cannot be reached once Stripe is configured. */
export const chosenProvider: FactoryProvider<Provider> = {
  provide: Provider,
  inject: [Settings, Database, Log],
  useFactory: async (settings: Settings, db: Database, log: Log) =>
    settings.STRIPE_SECRET_KEY
      ? StripeProvider.with(settings, await academyIdIn(db), log)
      : new SandboxProvider(db),
};
