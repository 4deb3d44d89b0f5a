import { Award } from 'lucide-react';
import { lazy } from 'react';
import { CERTIFICATE_KEY } from '../../shared/certificate/queries';
import type { FeatureDefinition } from '../../shared/feature-definition';

const CertificatePage = lazy(() => import('./certificate-page'));
const OwnCertificatePage = lazy(() => import('./own-certificate-page'));

export const certificateFeature: FeatureDefinition = {
  routes: [
    {
      path: '/certificate',
      access: 'signed-in',
      isAboutCourse: true,
      element: <OwnCertificatePage />,
    },
    {
      path: '/certificate/:id',
      access: 'public',
      hasSiteHeader: true,
      element: <CertificatePage />,
    },
  ],
  navigation: [{ label: 'Certificate', to: '/certificate', icon: Award, menus: { account: 70 } }],
  refreshes: [{ queryKey: CERTIFICATE_KEY, on: ['certificate', 'account'] }],
};
