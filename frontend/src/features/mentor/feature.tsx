import type { FeatureDefinition } from '../../shared/feature-definition';
import { messagesQuery } from './queries';

export const mentorFeature: FeatureDefinition = {
  refreshes: [{ queryKey: messagesQuery.queryKey, on: ['mentor'] }],
};
