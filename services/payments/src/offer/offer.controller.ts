import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { checkPayments, checkSeller } from './launch-findings';
import { OfferService } from './offer.service';

@Controller()
export class OfferController {
  constructor(private readonly offers: OfferService) {}

  @HandleCall('payments.read-offer')
  getOfferWithSeller() {
    return this.offers.getOfferWithSeller();
  }

  @HandleCall('payments.launch-findings')
  async getLaunchFindings({ input }: CallRequest<'payments.launch-findings'>) {
    const offer = await this.offers.getOfferWithSeller();
    return { payments: checkPayments(offer, input.address), seller: checkSeller(offer.seller) };
  }
}
