import type { FeatureDefinition } from '../../shared/feature-definition';
import { MESSAGES_KEY } from './queries';

export const mentorFeature: FeatureDefinition = {
  refreshes: [{ queryKey: MESSAGES_KEY, on: ['mentor'] }],
};
