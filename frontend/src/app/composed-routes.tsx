import { lazy, Suspense } from 'react';
import { RedirectToSignIn } from '../features/auth/return-to';
import { PaymentReturn } from '../features/checkout/payment-return';
import { CoursesPage } from '../features/courses/courses-page';
import { ModuleSkeleton } from '../features/lesson/module-skeleton';
import { DownloadSlot } from '../features/offline/download-slot';
import type { FeatureRoute } from '../shared/feature-definition';
import { AdminRoute } from './admin-route';
import { LearnerHome, VisitorHome } from './home-routes';

const ModuleRoute = lazy(() => import('./module-route'));
const PricingRoute = lazy(() => import('./pricing-route'));
const ProfileRoute = lazy(() => import('./profile-route'));

const dashboard = (
  <PaymentReturn>
    <LearnerHome />
  </PaymentReturn>
);

const visitorDashboard = (
  <PaymentReturn>
    <RedirectToSignIn />
  </PaymentReturn>
);

const moduleScreen = (
  <Suspense fallback={<ModuleSkeleton />}>
    <ModuleRoute />
  </Suspense>
);

/** The screens that are made of several features, which may not import each other. */
export const composedRoutes: FeatureRoute[] = [
  { path: '/', access: 'visitor', hasSiteHeader: true, element: <VisitorHome /> },
  { path: '/', access: 'signed-in', element: dashboard },
  { path: '/dashboard', access: 'signed-in', element: dashboard },
  { path: '/dashboard', access: 'visitor', element: visitorDashboard },
  {
    path: '/courses',
    access: 'signed-in',
    isAboutCourse: true,
    element: <CoursesPage download={<DownloadSlot />} />,
  },
  { path: '/module/:id', access: 'signed-in', element: moduleScreen },
  {
    path: '/pricing',
    access: 'public',
    isAboutCourse: true,
    hasSiteHeader: true,
    element: <PricingRoute />,
  },
  { path: '/profile', access: 'signed-in', element: <ProfileRoute /> },
  { path: '/admin/*', access: 'signed-in', element: <AdminRoute /> },
];
