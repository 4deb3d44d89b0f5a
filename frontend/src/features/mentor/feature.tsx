import type { FeatureDefinition } from '../../shared/feature-definition';
import { MESSAGES_KEY, STAFF_QUESTIONS_KEY } from './queries';

export const mentorFeature: FeatureDefinition = {
  refreshes: [
    { queryKey: MESSAGES_KEY, on: ['mentor'] },
    { queryKey: STAFF_QUESTIONS_KEY, on: ['mentor'] },
  ],
};
