import type { AdminPermission } from '@academy/contracts';
import { needsTwoStep } from '../accounts/withheld-rights';
import { mayCall } from '../routing';
import type { SignIn } from '../sign-in/sign-in.service';
import { adminRequired, twoStepRequired } from './authorization.errors';

/** Refuses anyone who may not call a route of the back office. */
export function requireStaffPermission(
  { user, actor }: SignIn,
  permission: AdminPermission,
  perCourse?: boolean,
): void {
  if (needsTwoStep(user)) throw twoStepRequired();
  if (!mayCall(actor, permission, perCourse)) throw adminRequired();
}
