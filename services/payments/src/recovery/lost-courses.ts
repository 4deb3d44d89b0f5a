import { MAIN_COURSE_ID } from '@academy/contracts';
import type { Restore } from '@academy/event-sourcing';
import { isOpen, type OrderState } from '../orders/order-state';

/** Whether the course was made, or first published, after the backup. No entitlement opens it. */
export const isCourseLost = (courseId: string, { courseIds = [MAIN_COURSE_ID] }: Restore) =>
  !courseIds.includes(courseId);

/** The courses that an order was paid for, or may still be, and cannot open. */
export function listLostCourseIds(order: OrderState, restore: Restore): string[] {
  const isOwed = isOpen(order) || order.status === 'paid' || order.status === 'disputed';
  if (!isOwed || order.refundCause) return [];
  return order.courseIds.filter((id) => isCourseLost(id, restore));
}
