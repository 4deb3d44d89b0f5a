import {
  type CourseOutline,
  type Currency,
  findSaleStatus,
  type ManagedProduct,
  type PricedProduct,
  type Product,
  type ProductKind,
  type SalesTerms,
} from '@academy/contracts';

type Courses = ReadonlyMap<string, CourseOutline>;

/** Those of a product's courses that exist, in its order. */
export const findCourses = ({ courseIds }: Pick<PricedProduct, 'courseIds'>, courses: Courses) =>
  courseIds.map((id) => courses.get(id)).filter((course) => course !== undefined);

export const findKind = ({ name }: PricedProduct): ProductKind =>
  name === null ? 'course' : 'bundle';

export function toManagedProduct(
  product: PricedProduct,
  allCourses: Courses,
  currency: Currency,
): ManagedProduct {
  const courses = findCourses(product, allCourses);
  return {
    ...product,
    kind: findKind(product),
    name: product.name ?? courses[0]?.title ?? '',
    courses: courses.map(({ id, slug, title }) => ({ id, slug, title })),
    currency,
    saleStatus: findSaleStatus(product, courses),
  };
}

/** Null unless it is on sale, so that no course is revealed that a visitor may not know of. */
export function toProduct(
  priced: PricedProduct,
  allCourses: Courses,
  terms: SalesTerms,
): Product | null {
  const product = toManagedProduct(priced, allCourses, terms.currency);
  const { id, kind, name, price, courseIds, courses, saleStatus } = product;
  if (saleStatus !== 'on_sale' || price === null) return null;
  return { id, kind, name, price, courseIds, courses, ...terms };
}
