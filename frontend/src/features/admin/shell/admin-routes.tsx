import type { User } from '@academy/api-types';
import { Skeleton } from 'antd';
import { lazy, Suspense } from 'react';
import { useRoutes, useSearchParams, type RouteObject } from 'react-router-dom';
import { useUser } from '../../../shared/account/user';
import { UnknownPage } from '../ui/not-found';
import { NotPermittedPage } from '../ui/not-permitted';
import { AdminTheme } from './admin-theme';
import { FEATURES, isPermitted } from './permitted-features';

const HomePage = lazy(() => import('../home/home-page'));

/** It keeps the route's addresses, those of its dialogs too. */
const toRefusal = (route: RouteObject): RouteObject => ({
  ...route,
  Component: undefined,
  element: <NotPermittedPage />,
});

function listRoutes(user: User, courseId?: string): RouteObject[] {
  const featureRoutes = FEATURES.flatMap((feature) =>
    feature.routes.map((route) =>
      isPermitted(user, feature, courseId) && isPermitted(user, route, courseId)
        ? route
        : toRefusal(route),
    ),
  );
  return [
    { index: true, Component: HomePage },
    ...featureRoutes,
    { path: '*', Component: UnknownPage },
  ];
}

export function AdminRoutes() {
  const [params] = useSearchParams();
  const page = useRoutes(listRoutes(useUser(), params.get('course') ?? undefined));

  return (
    <AdminTheme>
      <Suspense fallback={<Skeleton active />}>{page}</Suspense>
    </AdminTheme>
  );
}
