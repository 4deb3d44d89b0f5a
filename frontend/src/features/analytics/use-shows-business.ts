import type { Analytics } from '@academy/api-types';
import { useHasExtra } from '../../shared/course/current-course';

/**
 * Business metrics and returns go with a course's calculators. What a learner has recorded stays on
 * show without them.
 */
export const useShowsBusiness = ({ metrics, roi }: Pick<Analytics, 'metrics' | 'roi'>) =>
  useHasExtra('calculators') || metrics.length + roi.length > 0;
