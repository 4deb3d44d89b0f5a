import { BookOpen } from 'lucide-react';
import { isWaitingForProgress, MODULES_KEY, PROGRESS_KEY } from '../../shared/course/queries';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { PATH_KEY } from '../../shared/learning/queries';

export const coursesFeature: FeatureDefinition = {
  navigation: [
    {
      label: 'Courses',
      to: '/courses',
      icon: BookOpen,
      covers: ['/module/:id'],
      isShown: ({ hasSeveralCourses }) => !hasSeveralCourses,
      menus: { header: 20, bottom: 20 },
    },
    {
      label: 'Modules',
      to: '/courses',
      icon: BookOpen,
      isShown: ({ hasSeveralCourses }) => hasSeveralCourses,
      menus: { account: 26 },
    },
  ],
  refreshes: [
    { queryKey: MODULES_KEY, on: ['modules', 'account'] },
    { queryKey: MODULES_KEY, predicate: isWaitingForProgress, on: ['progress'] },
    { queryKey: PROGRESS_KEY, on: ['progress', 'modules'] },
    {
      queryKey: PATH_KEY,
      on: ['progress', 'review', 'assessment', 'modules', 'account'],
    },
  ],
};
