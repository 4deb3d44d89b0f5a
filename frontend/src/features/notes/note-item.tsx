import { Pencil, Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Badge } from '../../shared/ui/badge';
import { Button } from '../../shared/ui/button';
import type { Entry } from './draft';
import { Quotation } from './quotation';
import type { Notebook } from './use-notebook';

interface Props {
  entry: Entry;
  notebook: Notebook;
  /** A remark or a link, which stands beside the buttons. */
  children?: ReactNode;
}

export const noteElementId = (id: string) => `note-${id}`;

export function NoteItem({ entry: { note, isUnsaved }, notebook, children }: Props) {
  const wordsId = useId();

  return (
    <li id={noteElementId(note.id)} tabIndex={-1} className="pt-4 pb-2">
      <div id={wordsId} className="grid grid-cols-1 gap-2">
        {note.highlight && <Quotation text={note.highlight.exact} />}
        {note.text && <p className="whitespace-pre-wrap [unicode-bidi:plaintext]">{note.text}</p>}
      </div>
      <div className="mt-1 flex items-center gap-1 text-sm text-muted">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
          {isUnsaved && !notebook.isSaving(note.id) && <Badge tone="warning">Not saved yet</Badge>}
          {children}
        </div>
        <Button
          variant="ghost"
          size="small"
          aria-describedby={wordsId}
          busy={notebook.isSaving(note.id)}
          onClick={() => {
            notebook.open({ note, purpose: 'write' });
          }}
        >
          <Pencil /> Edit
        </Button>
        <Button
          variant="ghost"
          size="small"
          className="-me-3"
          aria-label="Delete"
          aria-describedby={wordsId}
          onClick={() => {
            notebook.open({ note, purpose: 'delete' });
          }}
        >
          <Trash2 />
        </Button>
      </div>
    </li>
  );
}
