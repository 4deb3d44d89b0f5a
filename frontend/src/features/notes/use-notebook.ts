import type { Note } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import { hasCode } from '../../shared/api/errors';
import { isBlank, toEntries, type Draft } from './draft';
import { deleteNote, refreshNotes, saveNote } from './queries';
import { useDrafts } from './use-drafts';

export interface OpenNote {
  note: Draft;
  /** To `read` is to `write` without bringing up a phone's keyboard. */
  purpose: 'read' | 'write' | 'delete';
}

/** Saved notes together with the unsaved ones, and what a learner can do with them. */
export function useNotebook(notes: Note[] | undefined) {
  const client = useQueryClient();
  const drafts = useDrafts();
  const entries = useMemo(() => toEntries(notes ?? [], drafts.all), [notes, drafts.all]);
  const [opened, setOpened] = useState<OpenNote | null>(null);
  const [savingIds, setSavingIds] = useState<string[]>([]);
  /** Takes the focus when the note that had it is gone. */
  const listRef = useRef<HTMLDivElement>(null);

  /** The draft stays on the device until the server has it. */
  async function save(draft: Draft) {
    if (!isBlank(draft)) drafts.keep(draft);
    setSavingIds((ids) => [...ids, draft.id]);
    try {
      await saveNote(client, draft);
      drafts.discard(draft.id);
    } catch (error) {
      if (hasCode(error, 'stale_version')) await refreshNotes(client);
      throw error;
    } finally {
      setSavingIds((ids) => ids.filter((id) => id !== draft.id));
    }
  }

  async function remove({ id, version }: Draft) {
    if (version !== null) await deleteNote(client, id);
    drafts.discard(id);
  }

  function close() {
    setOpened(null);
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) listRef.current?.focus({ preventScroll: true });
    });
  }

  return {
    entries,
    opened,
    listRef,
    open: setOpened,
    close,
    keep: drafts.keep,
    discard: drafts.discard,
    save,
    remove,
    isSaving: (id: string) => savingIds.includes(id),
  };
}

export type Notebook = ReturnType<typeof useNotebook>;
