import { useQuery } from '@tanstack/react-query';
import { MessageSquarePlus } from 'lucide-react';
import { useId, useMemo } from 'react';
import { explain, isTemporary } from '../../shared/api/errors';
import { useTextMap } from '../../shared/markdown/use-text-map';
import { Button } from '../../shared/ui/button';
import { showToast } from '../../shared/ui/toasts';
import type { Quote } from './anchoring/quote';
import { newDraft, WILL_RETRY, type Entry, type Place } from './draft';
import { NoteDialog } from './note-dialog';
import { NoteItem } from './note-item';
import { moduleNotesQuery } from './queries';
import { SelectionBar } from './selection-bar';
import { useAnchors } from './use-anchors';
import { useHighlights } from './use-highlights';
import { useLinkedNote } from './use-linked-note';
import { useNotebook } from './use-notebook';

interface Props extends Place {
  /** Holds the section's lesson. */
  text: HTMLElement;
}

/** Lets a learner highlight a section's text, and lists their notes on it. */
export function SectionNotes({ text, ...place }: Props) {
  const { moduleId, sectionId } = place;
  const titleId = useId();
  const notes = useQuery(moduleNotesQuery(moduleId));
  const notebook = useNotebook(notes);
  const { listRef } = notebook;
  const entries = useMemo(
    () =>
      notebook.entries.filter(
        ({ note }) => note.moduleId === moduleId && note.sectionId === sectionId,
      ),
    [notebook.entries, moduleId, sectionId],
  );
  const map = useTextMap(text);
  const anchors = useAnchors(map, entries);

  useLinkedNote(anchors, map !== null && notes.data !== undefined);
  useHighlights(text, anchors, (id) => {
    const entry = entries.find(({ note }) => note.id === id);
    if (entry && !notebook.isSaving(id)) notebook.open({ note: entry.note, purpose: 'read' });
  });

  function highlight(quote: Quote) {
    notebook.save(newDraft(place, quote)).catch((error: unknown) => {
      showToast(
        isTemporary(error)
          ? { tone: 'info', title: 'Highlight not saved yet', description: WILL_RETRY }
          : { tone: 'destructive', title: 'Highlight not saved', description: explain(error) },
      );
    });
  }

  function addNote(quote: Quote | null) {
    notebook.open({ note: newDraft(place, quote), purpose: 'write' });
  }

  const position = ({ note }: Entry) => anchors.get(note.id)?.start ?? Number.MAX_SAFE_INTEGER;

  return (
    <div ref={listRef} tabIndex={-1} className="mt-8">
      {map && <SelectionBar map={map} onHighlight={highlight} onAddNote={addNote} />}
      {entries.length > 0 && (
        <section aria-labelledby={titleId} className="mb-2 rounded-control border px-4 pt-4">
          <h3 id={titleId} className="text-base">
            Your notes
          </h3>
          <ul className="divide-y">
            {entries
              .toSorted((a, b) => position(a) - position(b))
              .map((entry) => (
                <NoteItem key={entry.note.id} entry={entry} notebook={notebook}>
                  {map && entry.note.highlight && !anchors.has(entry.note.id) && (
                    <span>These words are no longer in the lesson.</span>
                  )}
                </NoteItem>
              ))}
          </ul>
        </section>
      )}
      <div className="flex flex-wrap items-center gap-x-3 text-sm text-muted print:hidden">
        <Button
          variant="ghost"
          size="small"
          className="-ms-3"
          onClick={() => {
            addNote(null);
          }}
        >
          <MessageSquarePlus /> Add a note
        </Button>
        {notes.isLoadingError ? (
          <p>
            We could not load your notes.{' '}
            <button type="button" className="text-link" onClick={() => void notes.refetch()}>
              Load notes
            </button>
          </p>
        ) : (
          notes.data?.length === 0 && <p>Or select words to highlight them.</p>
        )}
      </div>
      <NoteDialog notebook={notebook} />
    </div>
  );
}
