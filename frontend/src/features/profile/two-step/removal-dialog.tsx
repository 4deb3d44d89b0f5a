import type { PasswordProof } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useUser } from '../../../shared/account/user';
import { Dialog } from '../../../shared/ui/dialog';
import { Notice } from '../../../shared/ui/notice';
import { showToast } from '../../../shared/ui/toasts';
import { PasswordProofForm } from '../password-proof-form';
import { removeFactor } from './queries';

export interface RemovedFactor {
  id: string;
  /** Completes "Remove". */
  label: string;
}

interface Props extends RemovedFactor {
  isLast: boolean;
  onClose: () => void;
}

export function RemovalDialog({ id, label, isLast, onClose }: Props) {
  const client = useQueryClient();
  const { isTwoStepRequired } = useUser();

  async function remove(proof: PasswordProof) {
    await removeFactor(client, id, proof);
    onClose();
    showToast({ title: isLast ? 'Two-step sign-in is off' : `Removed ${label}` });
  }

  return (
    <Dialog title={`Remove ${label}?`} onClose={onClose}>
      {isLast && isTwoStepRequired ? (
        <Notice tone="warning">
          Two-step sign-in is required of staff. Add another passkey or an authenticator app before
          you remove this.
        </Notice>
      ) : (
        <>
          <p className="mb-4 text-muted">
            {isLast
              ? 'This turns two-step sign-in off. Your password alone will sign you in, and your recovery codes will stop working.'
              : 'It will no longer sign you in. If its device is lost, sign that device out too.'}
          </p>
          <PasswordProofForm
            submitLabel={isLast ? 'Turn off two-step sign-in' : 'Remove'}
            onSubmit={remove}
          />
        </>
      )}
    </Dialog>
  );
}
