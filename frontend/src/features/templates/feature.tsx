import { FileText } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { TEMPLATES_KEY } from './queries';

const TemplatesPage = lazy(() => import('./templates-page'));

export const templatesFeature: FeatureDefinition = {
  routes: [
    { path: '/templates', access: 'signed-in', isAboutCourse: true, element: <TemplatesPage /> },
  ],
  navigation: [{ label: 'Templates', to: '/templates', icon: FileText, menus: { account: 100 } }],
  refreshes: [
    // A template is open if its module is.
    { queryKey: TEMPLATES_KEY, on: ['modules', 'site', 'account', 'progress'] },
  ],
};
