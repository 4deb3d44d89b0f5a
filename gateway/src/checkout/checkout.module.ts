import { Module } from '@nestjs/common';
import { SignInModule } from '../sign-in/sign-in.module';
import { CheckoutController } from './checkout.controller';
import { CheckoutService } from './checkout.service';
import { StripeWebhookController } from './stripe-webhook.controller';

@Module({
  imports: [SignInModule],
  controllers: [CheckoutController, StripeWebhookController],
  providers: [CheckoutService],
})
export class CheckoutModule {}
