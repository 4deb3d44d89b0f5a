import { CATALOGUE_KEY, myCoursesQuery } from '../../shared/catalogue/queries';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { SITE_KEY } from '../../shared/site/queries';

export const catalogueFeature: FeatureDefinition = {
  refreshes: [
    { queryKey: CATALOGUE_KEY, on: ['modules', 'account'] },
    { queryKey: [...SITE_KEY, 'course'], on: ['modules', 'account'] },
    { queryKey: myCoursesQuery.queryKey, on: ['modules', 'account', 'progress', 'certificate'] },
  ],
};
