import type { SecondStep, User } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { AppCodeField } from '../../shared/account/fields';
import { usePasskeyObstacle } from '../../shared/account/passkeys';
import { TextField } from '../../shared/form/field';
import { Form, type FormValues } from '../../shared/form/form';
import { ContactLink } from '../../shared/site/contact-link';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { showToast } from '../../shared/ui/toasts';
import { PasskeyButton } from './passkey-button';
import { isSignInExpired, signInWithCode } from './queries';

interface Props extends SecondStep {
  onSignedIn: (user: User) => void;
  onExpired: () => void;
}

export function SecondStepMethods({ methods, formerHost, onSignedIn, onExpired }: Props) {
  const client = useQueryClient();
  const passkeyObstacle = usePasskeyObstacle();
  const hasApp = methods.includes('authenticator');
  const hasPasskey = methods.includes('passkey');
  const hasRecoveryCodes = methods.includes('recovery-code');
  const [isRecovering, setRecovering] = useState(hasRecoveryCodes && !hasApp && !hasPasskey);
  const hasForm = hasApp || isRecovering;

  async function submit(value: FormValues) {
    try {
      onSignedIn(await signInWithCode(client, { code: value('code') }));
      if (isRecovering) {
        showToast({
          tone: 'info',
          title: 'Lost your device?',
          description: 'In your profile, sign it out and replace its app or passkey.',
        });
      }
    } catch (error) {
      if (!isSignInExpired(error)) throw error;
      onExpired();
    }
  }

  return (
    <>
      {formerHost && (
        <Notice tone="warning">
          Your passkey was made for {formerHost}, and does not work at this address.
        </Notice>
      )}
      {hasForm && (
        <Form key={String(isRecovering)} submitLabel="Continue" onSubmit={submit}>
          {isRecovering ? <RecoveryCodeField /> : <AppCodeField />}
        </Form>
      )}
      {hasPasskey && passkeyObstacle === null && (
        <PasskeyButton variant={hasForm ? 'secondary' : 'primary'} onSignedIn={onSignedIn} />
      )}
      {hasPasskey && passkeyObstacle && <Notice tone="warning">{passkeyObstacle}</Notice>}
      {hasRecoveryCodes && (hasApp || !isRecovering) && (
        <Button
          variant="ghost"
          onClick={() => {
            setRecovering(!isRecovering);
          }}
        >
          {isRecovering ? 'Use your authenticator app' : 'Use a recovery code'}
        </Button>
      )}
      <p className="text-sm text-muted">
        {methods.length > 0
          ? 'Lost your device and your recovery codes? '
          : 'Your authenticator app, passkeys and recovery codes no longer work. '}
        Ask the people who run the academy to reset your two-step sign-in.
      </p>
      <ContactLink variant="secondary">How to reach us</ContactLink>
    </>
  );
}

function RecoveryCodeField() {
  return (
    <TextField
      name="code"
      label="Recovery code"
      hint="One of the codes that you saved. Each works once."
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      autoFocus
      required
    />
  );
}
