import { BookOpen, LayoutDashboard, UserRound, type LucideIcon } from 'lucide-react';
import { matchPath } from 'react-router-dom';

export interface Destination {
  label: string;
  to: string;
  icon: LucideIcon;
  /** Other routes that count as being here. */
  covers?: string[];
}

/** The header shows these on a wide screen, and the bottom bar on a narrow one. */
export const DESTINATIONS: Destination[] = [
  { label: 'Dashboard', to: '/', icon: LayoutDashboard, covers: ['/dashboard'] },
  { label: 'Courses', to: '/courses', icon: BookOpen, covers: ['/module/:id'] },
  { label: 'Profile', to: '/profile', icon: UserRound },
];

export const isAt = ({ to, covers = [] }: Destination, pathname: string) =>
  [to, ...covers].some((pattern) => matchPath(pattern, pathname));
