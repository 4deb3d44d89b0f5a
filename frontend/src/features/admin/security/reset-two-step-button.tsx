import type { ManagedUser } from '@academy/api-types';
import { nameOrEmail } from '../../../shared/account/names';
import { useCan } from '../../../shared/account/use-can';
import { useUser } from '../../../shared/account/user';
import { ActionButton } from '../ui/action-button';
import { resetTwoStep } from './queries';

export function ResetTwoStepButton({ user }: { user: ManagedUser }) {
  const mayReset = useCan('security:write');
  const isSelf = useUser().id === user.id;
  if (!user.hasTwoStep || isSelf || !mayReset) return null;

  return (
    <ActionButton
      action={() => resetTwoStep(user.id)}
      confirmation={{
        title: `Reset two-step sign-in for ${nameOrEmail(user)}?`,
        content:
          'First make sure that it is really them who asks. Their authenticator app, passkeys and recovery codes stop working, and their password alone opens the account. They are signed out, and told by mail.',
        okText: 'Reset',
      }}
      successMessage="Two-step sign-in reset"
    >
      Reset two-step sign-in
    </ActionButton>
  );
}
