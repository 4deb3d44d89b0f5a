import {
  isOpenToAll,
  MAIN_COURSE_ID,
  type Offer,
  notFound,
  ownProductId,
  type PricedProduct,
  type Product,
  type ProductDetails,
  type ProductFilter,
} from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { CatalogueService } from '../catalogue/catalogue.service';
import { lookupContext } from '../routing';
import { PriceListService, type Prices } from './price-list.service';
import { findKind, toProduct } from './product.view';
import { isSandboxAllowed } from './sandbox';

/** What is on sale, from memory. Nothing is while access is open. */
@Injectable()
export class OfferService {
  constructor(
    private readonly priceList: PriceListService,
    private readonly catalogue: CatalogueService,
    private readonly settings: Settings,
  ) {}

  /** The course's own product, if that is on sale. */
  findForRequest(request: FastifyRequest, courseId = MAIN_COURSE_ID): Promise<Offer | null> {
    return this.findByProduct(request, ownProductId(courseId));
  }

  async findByProduct(request: FastifyRequest, productId: string): Promise<Offer | null> {
    const [product] = await this.listOnSale(request, ({ products }) => [products.get(productId)]);
    if (!product) return null;
    const { kind, courseIds, courses, ...offer } = product;
    return offer;
  }

  /** A product that is on sale, with what each of its courses costs alone. */
  async getDetails(request: FastifyRequest, productId: string): Promise<ProductDetails> {
    const [product] = await this.listOnSale(request, ({ products }) => [products.get(productId)]);
    if (!product) throw notFound('Product');

    const { courses } = await this.catalogue.get(lookupContext(request));
    const soldAlone = await this.listOnSale(request, ({ products }) =>
      product.courseIds.map((courseId) => products.get(ownProductId(courseId))),
    );
    const prices = new Map(soldAlone.map(({ id, price }) => [id, price]));
    return {
      ...product,
      courses: product.courses.map((included) => {
        const course = courses.get(included.id);
        const price = course?.access === 'free' ? 0 : prices.get(ownProductId(included.id));
        return { ...included, moduleCount: course?.modules.size ?? 0, price: price ?? null };
      }),
    };
  }

  /** Every product on sale, or those that have this course: courses' own first, then bundles. */
  async listProducts(request: FastifyRequest, filter: ProductFilter): Promise<Product[]> {
    const { courseId } = filter;
    const isOfKind = (product: PricedProduct) => !filter.kind || findKind(product) === filter.kind;
    const onSale = await this.listOnSale(request, ({ products, productsByCourse }) =>
      (courseId ? (productsByCourse.get(courseId) ?? []) : [...products.values()]).filter(isOfKind),
    );
    return [
      ...onSale.filter(({ kind }) => kind === 'course'),
      ...onSale.filter(({ kind }) => kind === 'bundle'),
    ];
  }

  private async listOnSale(
    request: FastifyRequest,
    select: (prices: Prices) => (PricedProduct | undefined)[],
  ): Promise<Product[]> {
    if (isOpenToAll(this.settings.ACCESS_MODE)) return [];

    const context = lookupContext(request);
    const [prices, { courses }] = await Promise.all([
      this.priceList.get(context),
      this.catalogue.get(context),
    ]);
    const isClosed = prices.terms.mode === 'sandbox' && !isSandboxAllowed(request, this.settings);
    const terms = isClosed ? { ...prices.terms, forSale: false } : prices.terms;
    return select(prices).flatMap(
      (product) => (product && toProduct(product, courses, terms)) ?? [],
    );
  }
}
