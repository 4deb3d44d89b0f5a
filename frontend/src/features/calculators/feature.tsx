import { lazyPage } from './common/lazy-page';

export const calculators = [
  { path: '/roi-calculator', Page: lazyPage(() => import('./roi/roi-page')) },
  { path: '/ab-test-optimizer', Page: lazyPage(() => import('./ab-test/ab-test-page')) },
  { path: '/lead-score-calculator', Page: lazyPage(() => import('./lead-score/lead-score-page')) },
  { path: '/clv-predictor', Page: lazyPage(() => import('./clv/clv-page')) },
  { path: '/conversion-analyzer', Page: lazyPage(() => import('./conversion/conversion-page')) },
];
