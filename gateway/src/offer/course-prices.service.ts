import {
  type Actor,
  type CoursePrice,
  ifUnavailable,
  invalid,
  type NewCourse,
  ownProductId,
  type PricedCourse,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { PriceListService, type Prices } from './price-list.service';

/** Shows the back office a course together with the price of its own product. */
@Injectable()
export class CoursePricesService {
  constructor(
    private readonly services: ServiceClient,
    private readonly priceList: PriceListService,
    private readonly catalogue: CatalogueService,
  ) {}

  /** Returns the function that adds its price to a course. Courses can be edited with `payments` down. */
  async loadPricer(context: RequestContext) {
    const prices = await this.priceList.get(context).catch(ifUnavailable(null));
    return <Priced extends { id: string }>(course: Priced): Priced & CoursePrice => ({
      ...course,
      ...toCoursePrice(course.id, prices),
    });
  }

  /** The price is checked first, so that a wrong one leaves no course behind. */
  async createCourse(
    { price, ...input }: NewCourse,
    context: RequestContext<Actor>,
  ): Promise<PricedCourse> {
    if (price === 0 && input.access === 'paid')
      throw invalid({ price: 'Must be more than 0 for a paid course' });
    if (price && input.access === 'free') throw invalid({ price: 'Must be 0 for a free course' });
    if (price) await this.services.call('payments.check-price', context, { price });
    if (price === 0) input.access ??= 'free';

    const course = await this.catalogue.invalidateAfter(
      this.services.call('catalogue.create-course', context, input),
    );
    if (price) {
      const edit = { productId: ownProductId(course.id), changes: { price } };
      await this.priceList.invalidateAfter(
        this.services.call('payments.edit-product', context, edit),
      );
    }
    return (await this.loadPricer(context))(course);
  }
}

function toCoursePrice(courseId: string, prices: Prices | null): CoursePrice {
  const productId = ownProductId(courseId);
  return {
    productId,
    price: prices?.products.get(productId)?.price ?? null,
    currency: prices?.terms.currency ?? null,
  };
}
