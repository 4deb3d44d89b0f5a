import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { explain } from '../../shared/api/errors';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { Notice } from '../../shared/ui/notice';

interface Props {
  title: string;
  confirmLabel: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({ title, confirmLabel, onConfirm, onClose, children }: Props) {
  const action = useMutation({ mutationFn: onConfirm, onSuccess: onClose });

  return (
    <Dialog title={title} onClose={onClose}>
      <p className="mb-5 text-muted">{children}</p>
      {action.error && <Notice tone="danger">{explain(action.error)}</Notice>}
      <div className="mt-5 flex gap-3 max-sm:flex-col sm:justify-end">
        <Button variant="secondary" onClick={onClose}>
          Cancel
        </Button>
        <Button
          busy={action.isPending}
          onClick={({ detail: clicks }) => {
            // A double press on the button that opens the dialog may end on this one.
            if (clicks < 2) action.mutate();
          }}
        >
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
