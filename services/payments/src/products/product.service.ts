import {
  MAIN_PRODUCT_ID,
  toUnpricedProduct,
  type PricedProduct,
  type PriceList,
  type ProductChange,
  type ProductInput,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { parsePrice } from '../amounts';
import { PaymentsLock } from '../lock/payments.lock';
import type { OfferState } from '../offer/offer.decider';
import { OfferService } from '../offer/offer.service';
import { productStream, type ProductCommand } from './product.decider';
import { ProductRepository } from './product.repository';
import { toMainProduct, toPricedProduct } from './product.view';

@Injectable()
export class ProductService {
  constructor(
    private readonly store: EventStore,
    private readonly lock: PaymentsLock,
    private readonly live: LiveUpdatesService,
    private readonly offers: OfferService,
    private readonly productRepository: ProductRepository,
  ) {}

  async getPriceList(): Promise<PriceList> {
    const offer = await this.offers.load();
    const products = [toMainProduct(offer), ...(await this.productRepository.list())];
    return {
      terms: this.offers.toSalesTerms(offer),
      products: products.map((product) => toPricedProduct(product, offer.currency)),
    };
  }

  /** An id that it does not know is taken for a course's own product. The gateway knows the courses. */
  async getById(productId: string, offer: OfferState): Promise<PricedProduct> {
    const saved =
      productId === MAIN_PRODUCT_ID
        ? toMainProduct(offer)
        : await this.productRepository.findById(productId);
    return toPricedProduct(saved ?? toUnpricedProduct(productId), offer.currency);
  }

  async checkPrice(price: number): Promise<void> {
    parsePrice(price, (await this.offers.load()).currency);
  }

  create(input: ProductInput, context: RequestContext): Promise<PricedProduct> {
    const productId = randomUUID();

    return this.lock.run(async () => {
      const offer = await this.offers.load();
      await this.execute({ type: 'create', productId, input, currency: offer.currency }, context);
      return this.getById(productId, offer);
    });
  }

  edit(productId: string, changes: ProductChange, context: RequestContext): Promise<PricedProduct> {
    return this.lock.run(async () => {
      if (productId === MAIN_PRODUCT_ID) {
        await this.offers.execute({ type: 'change', changes }, context);
      } else {
        const { currency } = await this.offers.load();
        await this.execute({ type: 'edit', productId, changes, currency }, context);
      }
      return this.getById(productId, await this.offers.load());
    });
  }

  dropCourse(courseId: string, context: RequestContext): Promise<void> {
    return this.lock.run(async () => {
      for (const { id: productId, courseIds } of await this.productRepository.list()) {
        if (!courseIds.includes(courseId)) continue;
        await this.execute({ type: 'drop-course', productId, courseId }, context);
      }
    });
  }

  private async execute(command: ProductCommand, context: RequestContext): Promise<void> {
    const { events } = await this.store.execute(productStream(command.productId), command, context);
    if (events.length > 0) this.live.notify(null, { type: 'site' });
  }
}
