import { useMutation } from '@tanstack/react-query';
import { explain } from '../../shared/api/errors';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import type { Draft } from './draft';
import type { Notebook } from './use-notebook';

export function DeleteQuestion({ note, notebook }: { note: Draft; notebook: Notebook }) {
  const deletion = useMutation({ mutationFn: notebook.remove });

  return (
    <div className="grid grid-cols-1 gap-4">
      <p dir="auto" className="line-clamp-4 text-muted">
        {note.text || note.highlight?.exact}
      </p>
      {deletion.error && <Notice tone="danger">{explain(deletion.error)}</Notice>}
      <div className="flex justify-end gap-3">
        <Button data-first-focus variant="secondary" onClick={notebook.close}>
          Keep it
        </Button>
        <Button
          busy={deletion.isPending}
          onClick={() => {
            deletion.mutate(note, { onSuccess: notebook.close });
          }}
        >
          Delete
        </Button>
      </div>
    </div>
  );
}
