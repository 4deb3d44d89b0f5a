import type { Note } from '@academy/api-types';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { hasCode, isSignedOut, isTemporary } from '../../shared/api/errors';
import { listen } from '../../shared/lib/listen';
import { isBlank, toEntries, type Draft } from './draft';
import { deleteNote, refreshNotes, saveNote } from './queries';
import { useDrafts } from './use-drafts';

export interface OpenNote {
  note: Draft;
  /** To `read` is to `write` without bringing up a phone's keyboard. */
  purpose: 'read' | 'write' | 'delete';
}

/** Saved notes together with the unsaved ones, and what a learner can do with them. */
export function useNotebook({ data: notes, dataUpdatedAt: loadedAt }: UseQueryResult<Note[]>) {
  const client = useQueryClient();
  const drafts = useDrafts();
  const entries = useMemo(() => toEntries(notes ?? [], drafts.all), [notes, drafts.all]);
  const [opened, setOpened] = useState<OpenNote | null>(null);
  const [savingIds, setSavingIds] = useState<string[]>([]);
  /** Takes the focus when the note that had it is gone. */
  const listRef = useRef<HTMLDivElement>(null);

  /** The draft stays on the device until the server has it. */
  async function save(draft: Draft) {
    if (!isBlank(draft)) drafts.keep({ ...draft, isQueued: true });
    setSavingIds((ids) => [...ids, draft.id]);
    try {
      await saveNote(client, draft);
      drafts.discardIfUnchanged(draft);
    } catch (error) {
      if (!isBlank(draft) && !isTemporary(error) && !isSignedOut(error))
        drafts.keep({ ...draft, isQueued: false });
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

  // The one that is open is left alone, since the learner may type on.
  const sendQueued = useEffectEvent(() => {
    for (const draft of drafts.all) {
      if (!draft.isQueued || draft.id === opened?.note.id || savingIds.includes(draft.id)) continue;
      // Its place in the list goes on saying that it is not saved.
      save(draft).catch(() => undefined);
    }
  });
  const isOpen = opened !== null;

  // Also when the notes have loaded, which shows that the server can be reached again.
  useEffect(() => {
    const timer = setTimeout(() => {
      sendQueued();
    });
    const stop = listen(window, ['online'], () => {
      sendQueued();
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [isOpen, loadedAt]);

  useEffect(() => {
    if (!isOpen) return undefined;
    const list = listRef.current;
    return () => {
      if (document.activeElement === document.body) list?.focus({ preventScroll: true });
    };
  }, [isOpen]);

  return {
    entries,
    opened,
    listRef,
    open: setOpened,
    close: () => {
      setOpened(null);
    },
    keep: drafts.keep,
    discard: drafts.discard,
    save,
    remove,
    isSaving: (id: string) => savingIds.includes(id),
  };
}

export type Notebook = ReturnType<typeof useNotebook>;
