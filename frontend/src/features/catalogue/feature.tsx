import { Compass, Library } from 'lucide-react';
import { lazy } from 'react';
import { CATALOGUE, MY_COURSES } from '../../shared/catalogue/paths';
import { CATALOGUE_KEY, myCoursesQuery } from '../../shared/catalogue/queries';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { SITE_KEY } from '../../shared/site/queries';
import { WithSeveralCourses } from './with-several-courses';

const MyCoursesPage = lazy(() => import('./my-courses-page'));
const CataloguePage = lazy(() => import('./catalogue-page'));

export const catalogueFeature: FeatureDefinition = {
  routes: [
    {
      path: CATALOGUE,
      access: 'public',
      hasSiteHeader: true,
      element: (
        <WithSeveralCourses>
          <CataloguePage />
        </WithSeveralCourses>
      ),
    },
    {
      path: MY_COURSES,
      access: 'signed-in',
      element: (
        <WithSeveralCourses>
          <MyCoursesPage />
        </WithSeveralCourses>
      ),
    },
  ],
  navigation: [
    {
      label: 'My courses',
      to: MY_COURSES,
      icon: Library,
      covers: ['/courses', '/module/:id'],
      isShown: ({ hasSeveralCourses }) => hasSeveralCourses,
      menus: { header: 21, bottom: 21 },
    },
    {
      label: 'Catalogue',
      to: CATALOGUE,
      icon: Compass,
      covers: ['/c/:slug'],
      isShown: ({ hasSeveralCourses }) => hasSeveralCourses,
      menus: { account: 25 },
    },
  ],
  refreshes: [
    { queryKey: CATALOGUE_KEY, on: ['modules', 'account'] },
    { queryKey: [...SITE_KEY, 'course'], on: ['modules', 'account'] },
    { queryKey: myCoursesQuery.queryKey, on: ['modules', 'account', 'progress', 'certificate'] },
  ],
};
