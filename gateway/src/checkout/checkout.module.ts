import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { CheckoutController } from './checkout.controller';
import { CheckoutService } from './checkout.service';
import { SaleService } from './sale.service';
import { StripeWebhookController } from './stripe-webhook.controller';

@Module({
  imports: [CatalogueModule, SignInModule],
  controllers: [CheckoutController, StripeWebhookController],
  providers: [CheckoutService, SaleService],
})
export class CheckoutModule {}
