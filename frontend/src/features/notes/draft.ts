import type { Note } from '@academy/api-types';
import { newIdempotencyKey } from '../../shared/api/idempotency';
import { isShapedLike } from '../../shared/lib/storage-item';

/** The server's limits. */
export const MAX_TEXT_LENGTH = 5000;
export const MAX_QUOTE_LENGTH = 2000;

export const WILL_RETRY =
  'It is kept on this device, and we will save it when the connection returns.';

/** A note as it is being written. */
export interface Draft extends Pick<
  Note,
  'id' | 'courseId' | 'moduleId' | 'sectionId' | 'highlight' | 'text'
> {
  /** The saved version that it began from. A new note has none, and its id is the device's own. */
  version: number | null;
  /** The learner has chosen to save it, and it waits only for the connection. */
  isQueued?: boolean;
}

export type Place = Pick<Note, 'courseId' | 'moduleId' | 'sectionId'>;

export const newDraft = (place: Place, highlight: Note['highlight']): Draft => ({
  ...place,
  id: newIdempotencyKey(),
  highlight,
  text: '',
  version: null,
});

export const isBlank = ({ highlight, text }: Draft) => !highlight && text.trim() === '';

export function isDraft(value: unknown): value is Draft {
  if (!isShapedLike({ id: '', courseId: '', moduleId: '', sectionId: '', text: '' }, value)) {
    return false;
  }
  const { highlight, version }: Partial<Draft> = value;
  return (
    (version === null || typeof version === 'number') &&
    (highlight === null || isShapedLike({ exact: '', prefix: '', suffix: '' }, highlight))
  );
}

/** A line in a list of notes. */
export interface Entry {
  /** What the learner last wrote, whether or not the server has it. */
  note: Draft;
  saved?: Note;
  isUnsaved: boolean;
}

export function toEntries(notes: Note[], drafts: Draft[]): Entry[] {
  const draftsById = new Map(drafts.map((draft) => [draft.id, draft]));
  const savedIds = new Set(notes.map(({ id }) => id));

  return [
    ...notes.map((saved) => {
      const note = draftsById.get(saved.id) ?? saved;
      const isUnsaved = note.text.trim() !== saved.text;
      // A save whose answer was lost leaves a draft that is only a version behind.
      return { note: isUnsaved ? note : { ...note, version: saved.version }, saved, isUnsaved };
    }),
    ...drafts.filter(({ id }) => !savedIds.has(id)).map((note) => ({ note, isUnsaved: true })),
  ];
}
