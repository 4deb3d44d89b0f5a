import { matchPath } from 'react-router-dom';
import { useIsSelling } from '../shared/account/use-is-selling';
import { useUser } from '../shared/account/user';
import { pathInCourse, useCurrentCourse } from '../shared/course/current-course';
import { isAboutCourse, type Menu, type NavigationEntry } from '../shared/feature-definition';
import * as features from './features';
import { routeList } from './route-list';

const entries = Object.values(features)
  .flatMap((feature) => feature.navigation ?? [])
  .map((entry) => ({
    ...entry,
    route: routeList.find(({ path, access }) => path === entry.to && access !== 'visitor'),
  }));

/** The entries of a menu, each with its address for the course that the screen is about. */
export function useNavigationEntries(menu: Menu): (NavigationEntry & { address: string })[] {
  const { id, extras, hasSeveral, lookup } = useCurrentCourse();
  const viewer = { user: useUser(), isSelling: useIsSelling(), hasSeveralCourses: hasSeveral };
  const position = (entry: NavigationEntry) => entry.menus[menu] ?? 0;

  return entries
    .filter((entry) => menu in entry.menus && (entry.isShown?.(viewer) ?? true))
    .filter(({ route }) => !route?.extra || (lookup.data !== 'none' && extras?.[route.extra]))
    .sort((a, b) => position(a) - position(b))
    .map(({ route, ...entry }) => ({
      ...entry,
      address: route && isAboutCourse(route) ? pathInCourse(entry.to, id) : entry.to,
    }));
}

export const isCurrentPage = ({ to, covers = [] }: NavigationEntry, pathname: string) =>
  [to, ...covers].some((pattern) => matchPath(pattern, pathname));
