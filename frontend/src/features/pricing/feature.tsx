import { Tag } from 'lucide-react';
import type { FeatureDefinition } from '../../shared/feature-definition';

export const pricingFeature: FeatureDefinition = {
  navigation: [
    {
      label: 'Pricing',
      to: '/pricing',
      icon: Tag,
      headerClassName: 'max-xl:hidden',
      // With several courses, the catalogue takes its place.
      isShown: ({ isSelling, hasSeveralCourses }) => isSelling && !hasSeveralCourses,
      menus: { header: 60 },
    },
    {
      label: 'Pricing',
      to: '/pricing',
      icon: Tag,
      isShown: ({ isSelling }) => isSelling,
      menus: { account: 120 },
    },
  ],
};
