import type { PricedProduct, RequestContext, SalesTerms } from '@academy/contracts';
import { NoticeChannel, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AnswerCache } from '../caching/answer.cache';

export interface Prices {
  terms: SalesTerms;
  /** By id, oldest first. A course's own product is missing until it has been edited. */
  products: Map<string, PricedProduct>;
  /** By the id of each course that they have. */
  productsByCourse: Map<string, PricedProduct[]>;
}

/** The products as `payments` has them, kept in memory. */
@Injectable()
export class PriceListService {
  private readonly cache = new AnswerCache(this.notices, 'site', (context) => this.load(context));

  constructor(
    private readonly services: ServiceClient,
    private readonly notices: NoticeChannel,
  ) {}

  get(context: RequestContext): Promise<Prices> {
    return this.cache.get(context);
  }

  invalidateAfter<Answer>(edit: Promise<Answer>): Promise<Answer> {
    return this.cache.invalidateAfter(edit);
  }

  /** Asks `payments`, for the back office, whose edits need the newest versions. */
  async load({ requestId }: RequestContext): Promise<Prices> {
    const context = { actor: null, requestId };
    const { terms, products } = await this.services.call('payments.price-list', context, null);
    const prices: Prices = { terms, products: new Map(), productsByCourse: new Map() };

    for (const product of products) {
      prices.products.set(product.id, product);
      for (const courseId of product.courseIds) {
        const earlier = prices.productsByCourse.get(courseId) ?? [];
        prices.productsByCourse.set(courseId, [...earlier, product]);
      }
    }
    return prices;
  }
}
