import { useSite } from '../site/queries';

/** Whether to lead to the course's pricing. Not while that is unknown, or an open academy would flash a link. */
export function useIsSelling(): boolean {
  const { data, isError } = useSite();
  if (!data) return isError;
  const { accessMode, course } = data;
  return accessMode === 'paid' && course?.access === 'paid' && course.status === 'published';
}
