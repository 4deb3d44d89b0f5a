import type { User } from '@academy/api-types';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { explain } from '../../shared/api/errors';
import { saveJson } from '../../shared/lib/save-json';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { Panel } from '../../shared/ui/panel';
import { DeletionDialog } from './deletion-dialog';
import { fetchPersonalData } from './queries';

export function PrivacyPanel({ user }: { user: User }) {
  const [isAsking, setAsking] = useState(false);
  const download = useMutation({
    mutationFn: fetchPersonalData,
    onSuccess(data) {
      saveJson('personal-data.json', data);
    },
  });

  return (
    <Panel title="Your data">
      <div className="grid gap-4 sm:justify-items-start">
        <p className="text-sm text-muted">
          Get one file with everything that we hold about you: your account, progress, business
          figures, orders and conversations with the mentor.
        </p>
        {download.error && <Notice tone="danger">{explain(download.error)}</Notice>}
        <Button
          variant="secondary"
          busy={download.isPending}
          onClick={() => {
            download.mutate();
          }}
        >
          {!download.isPending && <Download />} Download my data
        </Button>

        <p className="w-full border-t pt-4 text-sm text-muted">
          {user.hasPassword
            ? 'Deleting your account erases your personal data and ends your access, for good.'
            : 'To delete your account, first set a password above.'}
        </p>
        {user.hasPassword && (
          <Button
            variant="secondary"
            onClick={() => {
              setAsking(true);
            }}
          >
            <span className="text-danger">Delete my account</span>
          </Button>
        )}
      </div>
      {isAsking && (
        <DeletionDialog
          user={user}
          onClose={() => {
            setAsking(false);
          }}
        />
      )}
    </Panel>
  );
}
