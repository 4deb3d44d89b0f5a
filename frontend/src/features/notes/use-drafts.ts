import { useEffect, useState } from 'react';
import { useUser } from '../../shared/account/user';
import { listen } from '../../shared/lib/listen';
import { createStorageItem } from '../../shared/lib/storage-item';
import { isDraft, type Draft } from './draft';

const storageItem = (key: string) => createStorageItem('localStorage', key, isDraft);

function readAll(prefix: string): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.sort().flatMap((key) => storageItem(key).read() ?? []);
  } catch {
    return [];
  }
}

function update(drafts: Draft[], id: string, draft: Draft | null): Draft[] {
  const others = drafts.filter((other) => other.id !== id);
  return draft ? [...others, draft] : others;
}

/**
 * The learner's unsaved notes, which the device keeps. Each has a key of its own, because two tabs
 * that rewrote one list would lose each other's.
 */
export function useDrafts() {
  const prefix = `academy.note-draft.${useUser().id}.`;
  const [all, setAll] = useState(() => readAll(prefix));

  useEffect(
    () =>
      listen(window, ['storage'], (event) => {
        const { key } = event as StorageEvent;
        if (!key?.startsWith(prefix)) return;
        const draft = storageItem(key).read();
        setAll((drafts) => update(drafts, key.slice(prefix.length), draft));
      }),
    [prefix],
  );

  function write(id: string, draft: Draft | null) {
    storageItem(prefix + id).write(draft);
    setAll((drafts) => update(drafts, id, draft));
  }

  return {
    all,
    keep: (draft: Draft) => {
      write(draft.id, draft);
    },
    /** Unless another tab has typed more since. */
    discardIfUnchanged: ({ id, text }: Draft) => {
      if ((storageItem(prefix + id).read()?.text ?? text) === text) write(id, null);
    },
    discard: (id: string) => {
      write(id, null);
    },
  };
}
