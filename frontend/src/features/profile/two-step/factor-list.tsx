import type { Passkey, TwoStepStatus } from '@academy/api-types';
import { Fingerprint, KeyRound, LifeBuoy, Smartphone } from 'lucide-react';
import { usePasskeyObstacle } from '../../../shared/account/passkeys';
import { useDates } from '../../../shared/account/use-dates';
import { useUser } from '../../../shared/account/user';
import { plural } from '../../../shared/lib/format';
import { Button } from '../../../shared/ui/button';
import { ItemRow } from '../item-row';
import type { RemovedFactor } from './removal-dialog';

export type Task =
  | { type: 'add-authenticator' | 'add-passkey' | 'renew-codes' }
  | { type: 'rename'; passkey: Passkey }
  | { type: 'remove'; factor: RemovedFactor };

interface Props {
  status: TwoStepStatus;
  /** Null while the account cannot change anything. */
  onChoose: ((task: Task) => void) | null;
}

export function FactorList({ status, onChoose }: Props) {
  const { authenticator, passkeys, recoveryCodesLeft } = status;
  const { hasTwoStep } = useUser();
  const { day } = useDates();
  const passkeyObstacle = usePasskeyObstacle();

  const button = (text: string, name: string, task: Task) => (
    <Button
      variant="secondary"
      size="small"
      aria-label={name}
      disabled={!onChoose}
      onClick={() => onChoose?.(task)}
    >
      {text}
    </Button>
  );
  const removeButton = (id: string, label: string) =>
    button('Remove', `Remove ${label}`, { type: 'remove', factor: { id, label } });
  const appAction = authenticator ? 'Replace' : 'Set up';

  function describePasskey({ formerHost, createdAt, lastUsedAt }: Passkey) {
    if (formerHost) return `It was made for ${formerHost}, and no longer works. Add a new one.`;
    const use = lastUsedAt ? `Last used ${day(lastUsedAt)}` : 'Not used yet';
    return `Passkey added ${day(createdAt)}. ${use}.`;
  }

  return (
    <ul className="divide-y">
      <ItemRow
        icon={Smartphone}
        title="Authenticator app"
        text={
          authenticator
            ? `Added ${day(authenticator.createdAt)}.`
            : 'After your password, you type a code from an app on your phone.'
        }
      >
        {button(appAction, `${appAction} the authenticator app`, { type: 'add-authenticator' })}
        {authenticator && removeButton(authenticator.id, 'the authenticator app')}
      </ItemRow>
      <ItemRow
        icon={Fingerprint}
        title="Passkeys"
        text={passkeyObstacle ?? 'Your fingerprint, face or PIN signs you in, with no password.'}
      >
        {passkeyObstacle === null &&
          button('Add a passkey', 'Add a passkey', { type: 'add-passkey' })}
      </ItemRow>
      {passkeys.map((passkey) => (
        <ItemRow
          key={passkey.id}
          icon={KeyRound}
          title={passkey.name}
          text={describePasskey(passkey)}
        >
          {button('Rename', `Rename “${passkey.name}”`, { type: 'rename', passkey })}
          {removeButton(passkey.id, `“${passkey.name}”`)}
        </ItemRow>
      ))}
      {hasTwoStep && (
        <ItemRow
          icon={LifeBuoy}
          title="Recovery codes"
          text={
            recoveryCodesLeft > 0
              ? `${plural(recoveryCodesLeft, 'code')} left, for when you do not have your device.`
              : 'You have none left. Make new ones now, in case you lose your device.'
          }
        >
          {button('Make new codes', 'Make new codes', { type: 'renew-codes' })}
        </ItemRow>
      )}
    </ul>
  );
}
