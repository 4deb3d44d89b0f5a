import { useMutation, useQueryClient } from '@tanstack/react-query';
import { explain } from '../../../shared/api/errors';
import { Button } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Notice } from '../../../shared/ui/notice';
import type { RecordKind } from './record-kind';

interface Props {
  kind: RecordKind;
  id: string;
  name: string;
  onClose: () => void;
  onDeleted: () => void;
}

export function DeleteDialog({ kind, id, name, onClose, onDeleted }: Props) {
  const client = useQueryClient();
  const deletion = useMutation({ mutationFn: () => kind.delete(client, id) });

  return (
    <Dialog title={`Delete this ${kind.noun}?`} onClose={onClose}>
      <p className="mb-5 text-muted">
        “{name}” leaves your analytics and your results report. This cannot be undone.
      </p>
      {deletion.error && <Notice tone="danger">{explain(deletion.error)}</Notice>}
      <div className="mt-5 flex gap-3 max-sm:flex-col sm:justify-end">
        <Button variant="secondary" onClick={onClose}>
          Keep it
        </Button>
        <Button
          busy={deletion.isPending}
          onClick={({ detail: clicks }) => {
            // A double press on the button that opens the dialog may end on this one.
            if (clicks < 2) deletion.mutate(undefined, { onSuccess: onDeleted });
          }}
        >
          Delete {kind.noun}
        </Button>
      </div>
    </Dialog>
  );
}
