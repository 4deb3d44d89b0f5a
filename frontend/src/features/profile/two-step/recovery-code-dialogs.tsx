import type { RecoveryCodes } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useUser } from '../../../shared/account/user';
import { saveFile } from '../../../shared/lib/save-file';
import { Button } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { PasswordProofForm } from '../password-proof-form';
import { CopyButton } from './copy-button';
import { renewRecoveryCodes } from './queries';

interface RenewProps {
  onRenewed: (codes: RecoveryCodes) => void;
  onClose: () => void;
}

export function RenewCodesDialog({ onRenewed, onClose }: RenewProps) {
  const client = useQueryClient();

  return (
    <Dialog title="Make new recovery codes?" onClose={onClose}>
      <p className="mb-4 text-muted">The codes that you have now will stop working.</p>
      <PasswordProofForm
        submitLabel="Make new codes"
        onSubmit={async (proof) => {
          onRenewed(await renewRecoveryCodes(client, proof));
        }}
      />
    </Dialog>
  );
}

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  const { email } = useUser();
  const list = codes.join('\n');

  function download() {
    const text = `Recovery codes for ${email} at ${location.host}\nEach works once.\n\n${list}\n`;
    saveFile('recovery-codes.txt', text, 'text/plain');
  }

  return (
    <Dialog title="Save your recovery codes" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">
          If you lose your device, one of these lets you in with your password. Each works once.
          Keep them somewhere safe: they are not shown again.
        </p>
        <ul
          aria-label="Recovery codes"
          translate="no"
          className="grid gap-x-6 gap-y-1.5 rounded-control bg-canvas p-4 text-center font-mono text-sm sm:grid-cols-2"
        >
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <div className="flex flex-wrap gap-2">
          <Button variant="secondary" size="small" data-first-focus onClick={download}>
            <Download /> Download
          </Button>
          <CopyButton label="Copy" text={list} />
        </div>
        <Button
          onClick={({ detail: clicks }) => {
            // The second click of two on the last dialog's button can land here.
            if (clicks < 2) onClose();
          }}
        >
          I have saved them
        </Button>
      </div>
    </Dialog>
  );
}
