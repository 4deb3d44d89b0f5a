import { Dialog } from '../../shared/ui/dialog';
import { DeleteQuestion } from './delete-question';
import { NoteForm } from './note-form';
import type { Notebook } from './use-notebook';

export function NoteDialog({ notebook }: { notebook: Notebook }) {
  const { opened, entries, close } = notebook;
  if (!opened) return null;

  const entry = entries.find(({ note }) => note.id === opened.note.id);
  const note = entry?.note ?? opened.note;

  if (opened.purpose === 'delete') {
    return (
      <Dialog
        key="delete"
        title={`Delete this ${note.text ? 'note' : 'highlight'}?`}
        onClose={close}
      >
        <DeleteQuestion note={note} notebook={notebook} />
      </Dialog>
    );
  }

  return (
    <Dialog title={note.version === null ? 'Add a note' : 'Edit note'} onClose={close}>
      <NoteForm note={note} saved={entry?.saved} notebook={notebook} />
    </Dialog>
  );
}
