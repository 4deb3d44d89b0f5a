import { Wrench } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { SignInRequiredPage } from './sign-in-required-page';

const ToolsPage = lazy(() => import('./tools-page'));

export const toolsFeature: FeatureDefinition = {
  routes: [
    { path: '/tools', access: 'signed-in', extra: 'tools', element: <ToolsPage /> },
    { path: '/tools', access: 'visitor', extra: 'tools', element: <SignInRequiredPage /> },
  ],
  navigation: [{ label: 'Tools', to: '/tools', icon: Wrench, menus: { header: 30, bottom: 30 } }],
};
