import type { Analytics } from '@academy/api-types';
import { useHasExtra } from '../../../shared/course/current-course';

/** Results stay on show when the course's assessment has been switched off since. */
export const useShowsSkills = ({ assessments }: Pick<Analytics, 'assessments'>) =>
  useHasExtra('assessment') || assessments.length > 0;
