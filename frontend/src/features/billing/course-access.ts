import type { MyCourse, Order } from '@academy/api-types';
import type { AccessSource } from '../../shared/orders/access-sources';

/** One of the learner's courses, with the reasons why they have all of it. */
export interface CourseAccess extends Pick<MyCourse, 'id' | 'title' | 'hasAccess'> {
  sources: AccessSource[];
}

/** Those of an order's courses that its buyer has, by what a full refund would do to them. */
export interface RefundEffect {
  lost: CourseAccess[];
  /** Each has only the sources that would be left. */
  kept: CourseAccess[];
}

function findOrderIds(source: AccessSource): string[] | undefined {
  if (source.kind === 'purchase') return [source.order.id];
  return source.kind === 'seat' ? source.orderIds : undefined;
}

export function findRefundEffect(order: Order, courses: CourseAccess[]): RefundEffect {
  const isOther = (source: AccessSource) =>
    findOrderIds(source)?.some((id) => id !== order.id) ?? true;
  const afterRefund = courses
    .filter(({ id, sources }) => order.courseIds.includes(id) && sources.length > 0)
    .map((course) => ({ ...course, sources: course.sources.filter(isOther) }));

  return {
    lost: afterRefund.filter(({ sources }) => sources.length === 0),
    kept: afterRefund.filter(({ sources }) => sources.length > 0),
  };
}
