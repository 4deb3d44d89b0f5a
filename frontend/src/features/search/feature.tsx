import type { FeatureDefinition } from '../../shared/feature-definition';
import { SEARCH_KEY } from './search-key';

export const searchFeature: FeatureDefinition = {
  refreshes: [{ queryKey: SEARCH_KEY, on: ['modules', 'site', 'account', 'progress', 'notes'] }],
};
