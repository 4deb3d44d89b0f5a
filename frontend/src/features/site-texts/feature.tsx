import { Handshake, Scale, ShieldCheck } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { SITE_KEY } from '../../shared/site/queries';

const ServicesPage = lazy(() => import('./services-page'));
const LegalPage = lazy(() => import('./legal-page'));

export const siteTextsFeature: FeatureDefinition = {
  routes: [
    {
      path: '/services',
      access: 'public',
      extra: 'services',
      hasSiteHeader: true,
      element: <ServicesPage />,
    },
    { path: '/terms', access: 'public', hasSiteHeader: true, element: <LegalPage text="terms" /> },
    {
      path: '/privacy',
      access: 'public',
      hasSiteHeader: true,
      element: <LegalPage text="privacy" />,
    },
  ],
  navigation: [
    { label: 'Services', to: '/services', icon: Handshake, menus: { bottom: 40, account: 110 } },
    { label: 'Terms', to: '/terms', icon: Scale, menus: { account: 130 } },
    { label: 'Privacy', to: '/privacy', icon: ShieldCheck, menus: { account: 140 } },
  ],
  refreshes: [{ queryKey: SITE_KEY, on: ['site'] }],
};
