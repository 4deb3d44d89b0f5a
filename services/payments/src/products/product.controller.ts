import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { OfferChangeService } from './offer-change.service';
import { ProductService } from './product.service';

@Controller()
export class ProductController {
  constructor(
    private readonly products: ProductService,
    private readonly offerChanges: OfferChangeService,
  ) {}

  @HandleCall('payments.price-list')
  getPriceList() {
    return this.products.getPriceList();
  }

  @HandleCall('payments.check-price')
  checkPrice({ input }: CallRequest<'payments.check-price'>) {
    return this.products.checkPrice(input.price);
  }

  @HandleCall('payments.create-product')
  create(request: CallRequest<'payments.create-product'>) {
    return this.products.create(request.input, request);
  }

  @HandleCall('payments.edit-product')
  edit(request: CallRequest<'payments.edit-product'>) {
    return this.products.edit(request.input.productId, request.input.changes, request);
  }

  @HandleCall('payments.change-offer')
  changeOffer(request: CallRequest<'payments.change-offer'>) {
    return this.offerChanges.change(request);
  }
}
