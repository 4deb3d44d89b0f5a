import type { FeatureDefinition } from '../../shared/feature-definition';
import { ATTEMPTS_KEY } from '../../shared/quiz/queries';

export const quizFeature: FeatureDefinition = {
  refreshes: [{ queryKey: ATTEMPTS_KEY, on: ['progress'] }],
};
