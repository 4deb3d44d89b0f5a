import type { User } from '@academy/api-types';
import { isStaff } from '@academy/contracts/access';
import { Notice } from '../../../shared/ui/notice';
import { SetPasswordButton } from '../mail-buttons';

/** Whether the server would let them change their two-step sign-in. */
export const canChangeTwoStep = (user: User) =>
  user.hasPassword && (user.emailVerified || user.hasTwoStep || isStaff(user));

/** What someone must do before they can. */
export function Prerequisite({ user, hasButton }: { user: User; hasButton: boolean }) {
  if (user.hasPassword) {
    return <Notice tone="brand">To turn it on, first verify your e-mail address.</Notice>;
  }

  return (
    <Notice tone="brand">
      <p>Changes here are confirmed with a password, so first set one.</p>
      {hasButton && !user.formerEmail && (
        <div className="mt-2">
          <SetPasswordButton address={user.email} />
        </div>
      )}
    </Notice>
  );
}
