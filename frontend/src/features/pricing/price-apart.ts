import type { IncludedCourse } from '@academy/api-types';

/** What these courses cost one by one. Null if any of them is not sold alone. */
export function sumPricesApart(courses: IncludedCourse[]): number | null {
  const prices = courses.map(({ price }) => price).filter((price) => price !== null);
  if (prices.length < courses.length) return null;
  // In hundredths, or 19.99 and 9.99 would come to more or less than 29.98.
  return prices.reduce((sum, price) => sum + Math.round(price * 100), 0) / 100;
}
