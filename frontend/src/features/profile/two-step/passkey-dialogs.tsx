import type { Passkey, PasswordProof, RecoveryCodes } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { explainPasskeyFailure } from '../../../shared/account/passkeys';
import { TextField } from '../../../shared/form/field';
import { Form, type FormValues } from '../../../shared/form/form';
import { Dialog } from '../../../shared/ui/dialog';
import { Notice } from '../../../shared/ui/notice';
import { PasswordProofForm } from '../password-proof-form';
import { addPasskey, beginPasskeySetup, renamePasskey } from './queries';

interface AddProps {
  onAdded: (codes: RecoveryCodes) => void;
  onClose: () => void;
}

export function AddPasskeyDialog({ onAdded, onClose }: AddProps) {
  const client = useQueryClient();
  const [failure, setFailure] = useState<string>();

  async function add(proof: PasswordProof, value: FormValues) {
    setFailure(undefined);
    const options = await beginPasskeySetup(proof);
    try {
      onAdded(await addPasskey(client, value('name'), options));
    } catch (error) {
      setFailure(explainPasskeyFailure(error));
    }
  }

  return (
    <Dialog title="Add a passkey" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">
          Your device will ask for your fingerprint, face or PIN. From then on, that signs you in,
          and your password alone does not.
        </p>
        <PasswordProofForm submitLabel="Create the passkey" onSubmit={add}>
          <NameField />
        </PasswordProofForm>
        {failure && <Notice tone="danger">{failure}</Notice>}
      </div>
    </Dialog>
  );
}

export function RenamePasskeyDialog({
  passkey,
  onClose,
}: {
  passkey: Passkey;
  onClose: () => void;
}) {
  const client = useQueryClient();

  async function rename(value: FormValues) {
    await renamePasskey(client, passkey.id, value('name'));
    onClose();
  }

  return (
    <Dialog title="Rename the passkey" onClose={onClose}>
      <Form submitLabel="Save the name" onSubmit={rename}>
        <NameField defaultValue={passkey.name} />
      </Form>
    </Dialog>
  );
}

function NameField({ defaultValue }: { defaultValue?: string }) {
  return (
    <TextField
      name="name"
      label="Name"
      hint="To tell it from others, such as “Work laptop”."
      defaultValue={defaultValue}
      autoComplete="off"
      maxLength={60}
      required
      // A name that the server would refuse must be caught before the device stores the passkey.
      onChange={({ target }) => {
        target.setCustomValidity(target.value.trim() ? '' : 'Must not be empty');
      }}
    />
  );
}
