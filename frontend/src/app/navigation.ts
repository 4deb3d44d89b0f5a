import { matchPath } from 'react-router-dom';
import { useIsSelling } from '../shared/account/use-is-selling';
import { useUser } from '../shared/account/user';
import type { Menu, NavigationEntry } from '../shared/feature-definition';
import * as features from './features';

const entries = Object.values(features).flatMap((feature) => feature.navigation ?? []);

export function useNavigationEntries(menu: Menu): NavigationEntry[] {
  const viewer = { user: useUser(), isSelling: useIsSelling() };
  const position = (entry: NavigationEntry) => entry.menus[menu] ?? 0;

  return entries
    .filter((entry) => menu in entry.menus && (entry.isShown?.(viewer) ?? true))
    .sort((a, b) => position(a) - position(b));
}

export const isCurrentPage = ({ to, covers = [] }: NavigationEntry, pathname: string) =>
  [to, ...covers].some((pattern) => matchPath(pattern, pathname));
