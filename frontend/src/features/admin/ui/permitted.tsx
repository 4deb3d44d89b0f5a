import type { ReactNode } from 'react';
import { useCan, type AdminPermission } from '../../../shared/account/use-can';

interface Props {
  to: AdminPermission;
  /** As for `useCan`. */
  courseId?: string;
  children: ReactNode;
}

/** Leaves its children out, with whatever they would load, for someone who lacks the permission. */
export function Permitted({ to, courseId, children }: Props) {
  return useCan(to, courseId) ? children : null;
}
