import type { AuthenticatorSetup, RecoveryCodes } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { AppCodeField } from '../../../shared/account/fields';
import { explain, hasCode } from '../../../shared/api/errors';
import { Form, type FormValues } from '../../../shared/form/form';
import { buttonClass } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Notice } from '../../../shared/ui/notice';
import { PasswordProofForm } from '../password-proof-form';
import { CopyButton } from './copy-button';
import { QrCode } from './qr-code';
import { addAuthenticator, beginAuthenticatorSetup } from './queries';

interface Props {
  isReplacing: boolean;
  onAdded: (codes: RecoveryCodes) => void;
  onClose: () => void;
}

export function AuthenticatorDialog({ isReplacing, onAdded, onClose }: Props) {
  const client = useQueryClient();
  const [setup, setSetup] = useState<AuthenticatorSetup | null>(null);
  const [failure, setFailure] = useState<string>();

  async function confirm(value: FormValues) {
    try {
      onAdded(await addAuthenticator(client, { code: value('code') }));
    } catch (error) {
      if (!hasCode(error, 'setup_expired')) throw error;
      setSetup(null);
      setFailure(explain(error));
    }
  }

  return (
    <Dialog title="Set up an authenticator app" onClose={onClose}>
      {setup ? (
        <div className="grid grid-cols-1 gap-4">
          <SetupKey {...setup} />
          <Form submitLabel="Confirm the code" onSubmit={confirm}>
            <AppCodeField />
          </Form>
        </div>
      ) : (
        <div className="grid grid-cols-1 gap-4">
          <p className="text-muted">
            You need an app that makes sign-in codes, such as Google Authenticator, Microsoft
            Authenticator or your password manager.
            {isReplacing &&
              ' Your present app works until you have confirmed the new one. If its device is lost, sign that device out too.'}
          </p>
          {failure && <Notice tone="warning">{failure}</Notice>}
          <PasswordProofForm
            submitLabel="Continue"
            onSubmit={async (proof) => {
              setSetup(await beginAuthenticatorSetup(proof));
            }}
          />
        </div>
      )}
    </Dialog>
  );
}

function SetupKey({ secret, uri }: AuthenticatorSetup) {
  return (
    <>
      <p className="text-muted">Scan this with the app, or type the key into it.</p>
      <QrCode text={uri} label="QR code for your authenticator app" />
      <div className="grid justify-items-center gap-3 rounded-control bg-canvas p-3">
        <code translate="no" className="text-center text-sm select-all">
          {secret.replaceAll(/(.{4})(?=.)/g, '$1 ')}
        </code>
        <div className="flex flex-wrap justify-center gap-2">
          <CopyButton label="Copy the key" text={secret} />
          {/* A phone cannot scan its own screen. */}
          <a
            href={uri}
            className={buttonClass({ variant: 'secondary', size: 'small', className: 'sm:hidden' })}
          >
            Open in the app
          </a>
        </div>
      </div>
    </>
  );
}
