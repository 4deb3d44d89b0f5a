import {
  invalid,
  Refusal,
  type CallRequest,
  type Currency,
  type ProductPrice,
  type RequestContext,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import { OfferService } from '../offer/offer.service';
import { SellerService } from '../offer/seller.service';
import { ProductRepository } from './product.repository';
import { ProductService } from './product.service';

/** Changes the offer, and with its currency every product's price, in one transaction. */
@Injectable()
export class OfferChangeService {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly offers: OfferService,
    private readonly sellers: SellerService,
    private readonly products: ProductService,
    private readonly productRepository: ProductRepository,
  ) {}

  change(request: CallRequest<'payments.change-offer'>) {
    const { seller, prices = [], ...changes } = request.input;

    return this.lock.run(async () => {
      const { currency: former } = await this.offers.load();
      await this.offers.execute({ type: 'change', changes }, request);
      for (const [index, price] of prices.entries()) await this.reprice(price, index, request);
      if (changes.currency && changes.currency !== former) await this.refuseUnconverted(former);
      if (seller) await this.sellers.save(seller);
      return this.offers.getOfferWithSeller();
    });
  }

  private async reprice(
    { productId, price }: ProductPrice,
    index: number,
    context: RequestContext,
  ) {
    if (!(await this.productRepository.findById(productId))) {
      throw invalid({ [`prices.${index}.productId`]: 'Is not another product that has a price' });
    }
    try {
      await this.products.edit(productId, { price }, context);
    } catch (error) {
      const problem = error instanceof Refusal && error.fields?.price;
      throw problem ? invalid({ [`prices.${index}.price`]: problem }) : error;
    }
  }

  /** Such a product would drop off sale unnoticed. */
  private async refuseUnconverted(former: Currency): Promise<void> {
    const products = await this.productRepository.list();
    const { length } = products.filter(({ onSale, price }) => onSale && price?.currency === former);
    if (length === 0) return;
    throw invalid({
      prices: `Must have a price in the new currency for every product that is not off sale (${length} missing)`,
    });
  }
}
