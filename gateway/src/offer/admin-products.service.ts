import {
  type Actor,
  invalid,
  type ManagedProduct,
  notFound,
  ownProductId,
  type PricedProduct,
  type ProductChange,
  type ProductInput,
  type RequestContext,
  toUnpricedProduct,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { CatalogueService } from '../catalogue/catalogue.service';
import { PriceListService } from './price-list.service';
import { toManagedProduct } from './product.view';

/** Joins the products that `payments` has with the catalogue's courses, for the back office. */
@Injectable()
export class AdminProductsService {
  constructor(
    private readonly services: ServiceClient,
    private readonly priceList: PriceListService,
    private readonly catalogue: CatalogueService,
  ) {}

  /** Each course's own product in the catalogue's order, and then the bundles, oldest first. */
  async list(context: RequestContext): Promise<ManagedProduct[]> {
    const [{ terms, products }, { courses }] = await Promise.all([
      this.priceList.load(context),
      this.catalogue.get(context),
    ]);
    const own = [...courses.keys()]
      .map(ownProductId)
      .map((id) => products.get(id) ?? toUnpricedProduct(id));
    const bundles = [...products.values()].filter(({ name }) => name !== null);
    return [...own, ...bundles].map((each) => toManagedProduct(each, courses, terms.currency));
  }

  async findById(productId: string, context: RequestContext): Promise<ManagedProduct | undefined> {
    return (await this.list(context)).find(({ id }) => id === productId);
  }

  async getById(productId: string, context: RequestContext): Promise<ManagedProduct> {
    const product = await this.findById(productId, context);
    if (!product) throw notFound('Product');
    return product;
  }

  async create(input: ProductInput, context: RequestContext<Actor>): Promise<ManagedProduct> {
    await this.requireCourses(input.courseIds, context);
    return this.toView(this.services.call('payments.create-product', context, input), context);
  }

  async edit(
    productId: string,
    changes: ProductChange,
    context: RequestContext<Actor>,
  ): Promise<ManagedProduct> {
    const current = await this.getById(productId, context);
    if (current.kind === 'course') refuseChangeOfCourse(current, changes);
    await this.requireCourses(changes.courseIds ?? [], context);
    const edit = this.services.call('payments.edit-product', context, { productId, changes });
    return this.toView(edit, context);
  }

  private async requireCourses(courseIds: string[], context: RequestContext): Promise<void> {
    const { courses } = await this.catalogue.get(context);
    const unknown = courseIds.find((id) => !courses.has(id));
    if (unknown) throw invalid({ courseIds: `Has ${unknown}, which is not a course` });
  }

  private async toView(write: Promise<PricedProduct>, context: RequestContext) {
    const product = await this.priceList.invalidateAfter(write);
    const { terms } = await this.priceList.get(context);
    const { courses } = await this.catalogue.get(context);
    return toManagedProduct(product, courses, terms.currency);
  }
}

/** Sending back the name and the course that it has is no change. */
function refuseChangeOfCourse(
  own: ManagedProduct,
  { name = own.name, courseIds = own.courseIds }: ProductChange,
): void {
  if (name !== own.name) throw invalid({ name: "Is the course's title: change it on the course" });
  if (!isDeepStrictEqual(courseIds, own.courseIds)) {
    throw invalid({ courseIds: "Cannot be changed on a course's own product: make a bundle" });
  }
}
