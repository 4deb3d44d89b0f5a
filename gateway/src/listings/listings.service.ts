import {
  type CatalogueStart,
  type CourseListing,
  ifUnavailable,
  isFree,
  isListed,
  MAIN_COURSE_ID,
  ownProductId,
  type Paging,
  type RequestContext,
} from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import {
  type Catalogue,
  CatalogueService,
  type CourseWithModules,
} from '../catalogue/catalogue.service';
import { PriceListService, type Prices } from '../offer/price-list.service';
import { toProduct } from '../offer/product.view';
import { toCourseCard } from './course-card.view';

interface CourseIndex {
  /** The main course first, and then in the admin's order. */
  listed: CourseWithModules[];
  /** Every course, listed or not. */
  bySlug: Map<string, CourseWithModules>;
  /** The JSON of each listed course, and the prices that it was made with. */
  serialised?: { prices: Prices | undefined; items: string[] };
}

function createIndex(catalogue: Catalogue): CourseIndex {
  const courses = [...catalogue.courses.values()];
  const isMain = ({ id }: CourseWithModules) => Number(id === MAIN_COURSE_ID);
  return {
    listed: courses.filter(isListed).sort((a, b) => isMain(b) - isMain(a)),
    bySlug: new Map(courses.map((course) => [course.slug, course])),
  };
}

/** The public catalogue. It is worked out once for each change, and not for each request. */
@Injectable()
export class ListingsService {
  private readonly indexes = new WeakMap<Catalogue, CourseIndex>();

  constructor(
    private readonly catalogue: CatalogueService,
    private readonly priceList: PriceListService,
    private readonly settings: Settings,
  ) {}

  /** The JSON of a list of `CourseListing`, and how many there are on all pages. */
  async getPage({ limit, offset }: Paging, context: RequestContext) {
    const [index, prices] = await Promise.all([
      this.getIndex(context),
      // While `payments` has never been reached, the courses are listed without their prices.
      this.priceList.get(context).catch(ifUnavailable(undefined)),
    ]);
    if (!index.serialised || index.serialised.prices !== prices) {
      const items = index.listed.map((course) => JSON.stringify(this.toListing(course, prices)));
      index.serialised = { prices, items };
    }

    const { items } = index.serialised;
    return { json: `[${items.slice(offset, offset + limit).join(',')}]`, total: items.length };
  }

  async getStart(context: RequestContext): Promise<CatalogueStart> {
    const { listed } = await this.getIndex(context);
    const [first] = listed;
    return { count: listed.length, first: first ? { id: first.id, extras: first.extras } : null };
  }

  /** It checks nobody's access. */
  async findBySlug(slug: string, context: RequestContext) {
    return (await this.getIndex(context)).bySlug.get(slug);
  }

  private async getIndex(context: RequestContext): Promise<CourseIndex> {
    const catalogue = await this.catalogue.get(context);
    const index = this.indexes.get(catalogue) ?? createIndex(catalogue);
    this.indexes.set(catalogue, index);
    return index;
  }

  private toListing(course: CourseWithModules, prices: Prices | undefined): CourseListing {
    const free = isFree(course, this.settings.ACCESS_MODE);
    const priced = free ? undefined : prices?.products.get(ownProductId(course.id));
    const sold =
      prices && priced && toProduct(priced, new Map([[course.id, course]]), prices.terms);

    return {
      ...toCourseCard(course),
      free,
      productId: sold?.id ?? null,
      price: sold?.price ?? null,
      currency: sold?.currency ?? null,
    };
  }
}
