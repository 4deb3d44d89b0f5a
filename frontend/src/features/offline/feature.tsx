import type { FeatureDefinition } from '../../shared/feature-definition';
import { DOWNLOADS_KEY } from './use-fresh-downloads';

export const offlineFeature: FeatureDefinition = {
  // Progress can open the next module of a course that is taken in order.
  refreshes: [{ queryKey: DOWNLOADS_KEY, on: ['modules', 'account', 'progress'] }],
};
