import type { Order, User } from '@academy/api-types';
import { formatMoment } from '../../shared/account/use-dates';
import { useUser } from '../../shared/account/user';
import { useCurrentCourse } from '../../shared/course/current-course';
import { formatList } from '../../shared/lib/format';
import { findAccessEnd } from '../../shared/orders/access-sources';
import type { CourseAccess, RefundEffect } from './course-access';

function describeSeats({ seats, teamId }: Order): string | false {
  if (teamId) {
    return 'The seats that this order added end, with their holders’ access. The team’s other seats stay.';
  }
  return (
    seats > 1 &&
    `All ${seats} seats end: whoever holds them loses access, and their open invitations stop working.`
  );
}

function describeEnd({ sources }: CourseAccess, user: User): string {
  const end = findAccessEnd(sources);
  return end ? ` until ${formatMoment(end, user)}` : '';
}

function describeSoleCourse({ lost, kept: [kept] }: RefundEffect, user: User) {
  if (kept) {
    return [
      `You keep your own access${describeEnd(kept, user)}, which does not depend on this order.`,
    ];
  }
  return [lost.length > 0 && 'Your access to the paid modules, their quizzes and templates ends.'];
}

function describeCourses({ lost, kept }: RefundEffect, user: User) {
  const keptTitles = kept.map((course) => course.title + describeEnd(course, user));
  return [
    lost.length > 0 && `You lose ${formatList(lost.map(({ title }) => title))}.`,
    kept.length > 0 && `You keep ${formatList(keptTitles)}, which you also have in another way.`,
  ];
}

/** Says whose access to what a full refund ends. */
export function LostAccess({ order, effect }: { order: Order; effect: RefundEffect }) {
  const user = useUser();
  const describeOwn = useCurrentCourse().hasSeveral ? describeCourses : describeSoleCourse;
  const sentences = [describeSeats(order), ...describeOwn(effect, user)].filter(Boolean);
  return sentences.length > 0 ? sentences.join(' ') : 'Your access does not change.';
}
