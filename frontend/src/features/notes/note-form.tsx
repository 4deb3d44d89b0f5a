import type { Note } from '@academy/api-types';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { explain, hasCode, isTemporary, toFieldErrors } from '../../shared/api/errors';
import { TextAreaField } from '../../shared/form/field';
import { FieldErrorsContext } from '../../shared/form/form';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { isBlank, MAX_TEXT_LENGTH, WILL_RETRY, type Draft } from './draft';
import { Quotation } from './quotation';
import type { Notebook } from './use-notebook';

interface Props {
  note: Draft;
  saved: Note | undefined;
  notebook: Notebook;
}

export function NoteForm({ note, saved, notebook }: Props) {
  const saving = useMutation({ mutationFn: notebook.save });
  const fields = toFieldErrors(saving.error);
  const isEdit = saved !== undefined && note.text.trim() !== saved.text;
  const newer = isEdit && saved.version !== note.version ? saved : undefined;
  const isExplained = 'text' in fields || (newer && hasCode(saving.error, 'stale_version'));
  const isStored = notebook.entries.some((entry) => entry.note.id === note.id);

  function type(text: string) {
    const typed = { ...note, text, isQueued: false };
    notebook.open({ note: typed, purpose: 'write' });
    if (saved ? text === saved.text : isBlank(typed)) notebook.discard(note.id);
    else notebook.keep(typed);
  }

  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        // With a newer version on show, to save is to choose to replace it.
        const version = newer?.version ?? note.version;
        saving.mutate({ ...note, version }, { onSuccess: notebook.close });
      }}
    >
      {note.highlight && (
        <div
          tabIndex={-1}
          className="line-clamp-5"
          data-first-focus={notebook.opened?.purpose === 'read' || undefined}
        >
          <Quotation text={note.highlight.exact} />
        </div>
      )}
      <FieldErrorsContext value={fields}>
        <TextAreaField
          name="text"
          label="Your note"
          hint={
            note.text.length > MAX_TEXT_LENGTH
              ? `This is ${note.text.length - MAX_TEXT_LENGTH} characters too long.`
              : 'Other learners and instructors cannot see it.'
          }
          rows={5}
          readOnly={saving.isPending}
          value={note.text}
          onChange={({ target }) => {
            type(target.value);
          }}
        />
      </FieldErrorsContext>
      {newer && (
        <Notice tone="warning">
          <p>You changed this note in another tab or on another device. There it says:</p>
          <p
            dir="auto"
            className="my-2 max-h-32 overflow-y-auto whitespace-pre-wrap text-ink"
            tabIndex={0}
          >
            {newer.text || 'Nothing'}
          </p>
          <Button
            variant="secondary"
            size="small"
            onClick={() => {
              saving.reset();
              notebook.keep({ ...newer, text: `${newer.text}\n\n${note.text}`.trim() });
            }}
          >
            Keep both
          </Button>
        </Notice>
      )}
      {saving.error && !isExplained && (
        <Notice tone="danger">
          {isTemporary(saving.error)
            ? `We cannot reach the academy to save your note. ${WILL_RETRY}`
            : `${explain(saving.error)} Your note is kept on this device.`}
        </Notice>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        {isStored && !isEdit && (
          <Button
            variant="ghost"
            className="me-auto -ms-3"
            onClick={() => {
              notebook.open({ note, purpose: 'delete' });
            }}
          >
            <Trash2 /> Delete
          </Button>
        )}
        {isEdit && (
          <Button
            variant="ghost"
            className="me-auto -ms-3"
            onClick={() => {
              notebook.discard(note.id);
              notebook.close();
            }}
          >
            Discard changes
          </Button>
        )}
        <Button type="submit" busy={saving.isPending}>
          {newer ? 'Replace it' : 'Save'}
        </Button>
      </div>
    </form>
  );
}
