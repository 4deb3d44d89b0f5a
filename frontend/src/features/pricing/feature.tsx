import { Tag } from 'lucide-react';
import type { FeatureDefinition } from '../../shared/feature-definition';

export const pricingFeature: FeatureDefinition = {
  navigation: [
    {
      label: 'Pricing',
      to: '/pricing',
      icon: Tag,
      headerClassName: 'max-xl:hidden',
      isShown: ({ isSelling }) => isSelling,
      menus: { header: 60, account: 120 },
    },
  ],
};
