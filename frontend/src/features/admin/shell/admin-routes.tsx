import { Skeleton } from 'antd';
import { lazy, Suspense } from 'react';
import { useRoutes, type RouteObject } from 'react-router-dom';
import * as features from '../admin-features';
import { UnknownPage } from '../ui/not-found';
import { AdminTheme } from './admin-theme';

const HomePage = lazy(() => import('../home/home-page'));

const ROUTES: RouteObject[] = [
  { index: true, Component: HomePage },
  ...Object.values(features).flatMap(({ routes }) => routes),
  { path: '*', Component: UnknownPage },
];

export function AdminRoutes() {
  const page = useRoutes(ROUTES);

  return (
    <AdminTheme>
      <Suspense fallback={<Skeleton active />}>{page}</Suspense>
    </AdminTheme>
  );
}
