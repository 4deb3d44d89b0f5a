import type { FeatureDefinition } from '../../shared/feature-definition';
import { lazyPage } from './common/lazy-page';

const RoiPage = lazyPage(() => import('./roi/roi-page'));
const AbTestPage = lazyPage(() => import('./ab-test/ab-test-page'));
const LeadScorePage = lazyPage(() => import('./lead-score/lead-score-page'));
const ClvPage = lazyPage(() => import('./clv/clv-page'));
const ConversionPage = lazyPage(() => import('./conversion/conversion-page'));

export const calculatorsFeature: FeatureDefinition = {
  routes: [
    { path: '/roi-calculator', access: 'signed-in', extra: 'calculators', element: <RoiPage /> },
    {
      path: '/ab-test-optimizer',
      access: 'signed-in',
      extra: 'calculators',
      element: <AbTestPage />,
    },
    {
      path: '/lead-score-calculator',
      access: 'signed-in',
      extra: 'calculators',
      element: <LeadScorePage />,
    },
    { path: '/clv-predictor', access: 'signed-in', extra: 'calculators', element: <ClvPage /> },
    {
      path: '/conversion-analyzer',
      access: 'signed-in',
      extra: 'calculators',
      element: <ConversionPage />,
    },
  ],
};
