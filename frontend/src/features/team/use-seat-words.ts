import type { Membership } from '@academy/api-types';
import { useCurrentCourse } from '../../shared/course/current-course';

/** Words for what a team's seat gives. They name no product to someone who knows of one course. */
export function useSeatWords() {
  const { id, hasSeveral } = useCurrentCourse();
  const isNamed = ({ courseIds }: Membership) =>
    hasSeveral || courseIds.some((each) => each !== id);

  return {
    nameProduct: (seat: Membership) => (isNamed(seat) ? seat.productName : 'the full course'),
    toJoinedToast: (seat: Membership) => ({
      title: 'You have joined the team',
      description: `${isNamed(seat) ? seat.productName : 'The full course'} is open.`,
    }),
  };
}
