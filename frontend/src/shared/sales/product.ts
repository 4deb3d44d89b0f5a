import type { Order, User } from '@academy/api-types';
import { hasOwnAccess } from '@academy/contracts/access';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { MAIN_PRODUCT_ID, ownProductId } from '@academy/contracts/product-id';
import { MY_COURSES } from '../catalogue/paths';
import { pathInCourse } from '../course/current-course';

/** What an order, a team and an invitation say of their product. */
export type ProductRef = Pick<Order, 'productId' | 'courseIds'>;

/** For a request's query or body. The server takes one that names no product to mean the main one. */
export const ofProduct = (productId: string) =>
  productId === MAIN_PRODUCT_ID ? {} : { productId };

/** The page that sells the product. Any product or course that `query` names gives way to it. */
export function pricingPath(
  { productId, courseIds }: ProductRef,
  query: Record<string, string> = {},
): string {
  const others = Object.entries(query).filter(([name]) => name !== 'product' && name !== 'course');
  const courseId = courseIds.find((id) => ownProductId(id) === productId);
  const params = new URLSearchParams(courseId ? others : [['product', productId], ...others]);
  const path = `/pricing?${params}`.replace(/\?$/, '');
  return courseId ? pathInCourse(path, courseId) : path;
}

/** Where someone who has just got the product starts: the dashboard of its course, or their courses. */
export function findStart({ courseIds }: Pick<ProductRef, 'courseIds'>, dashboard = '/dashboard') {
  const [courseId = MAIN_COURSE_ID] = courseIds;
  return courseIds.length > 1
    ? { to: MY_COURSES, label: 'Go to My courses' }
    : { to: pathInCourse(dashboard, courseId), label: 'Go to Dashboard' };
}

export const hasAllCourses = (user: User, { courseIds }: Pick<ProductRef, 'courseIds'>) =>
  courseIds.every((id) => (id === MAIN_COURSE_ID ? user.hasAccess : hasOwnAccess(user, id)));
