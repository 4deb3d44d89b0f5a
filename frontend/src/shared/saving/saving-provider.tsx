import { useQueryClient } from '@tanstack/react-query';
import {
  createContext,
  use,
  useEffect,
  useMemo,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { refreshProgress } from '../course/queries';
import { listen } from '../lib/listen';
import { page } from '../lib/page';
import { refreshAttempts } from '../quiz/queries';
import { isWork, parseChange } from './change';
import { createChangeSender } from './change-sender';
import { ChangeStore } from './change-store';
import { LateAnswers } from './late-answers';
import { SaveQueue } from './save-queue';

const SavingContext = createContext<{ queue: SaveQueue; late: LateAnswers } | null>(null);

/** Saves a user's work in the background, whichever screen they are on. */
export function SavingProvider({ userId, children }: { userId: string; children: ReactNode }) {
  const client = useQueryClient();
  const saving = useMemo(() => {
    const late = new LateAnswers(userId);
    const queue = new SaveQueue(new ChangeStore(userId), createChangeSender(client, userId, late));
    return { queue, late };
  }, [client, userId]);

  useEffect(() => {
    const { queue, late } = saving;

    function onStorage(event: Event) {
      const { key, oldValue, newValue } = event as StorageEvent;
      if (!key?.startsWith(queue.store.name)) return;
      // Gone means that another tab has saved it. Read the result first, or its tick would blink.
      const gone = newValue === null ? parseChange(oldValue) : null;
      const results = gone && isWork(gone) ? [refreshProgress, refreshAttempts] : [];
      void Promise.all(results.map((refresh) => refresh(client))).then(() => {
        queue.reload();
        late.reload();
      });
    }

    function warnOfLoss(event: Event) {
      if (queue.store.hasWorkInMemory()) event.preventDefault();
    }

    queue.start();
    window.addEventListener('beforeunload', warnOfLoss);
    const stops = [
      listen(window, ['online'], () => void queue.flush()),
      listen(window, ['storage'], onStorage),
      listen(document, ['visibilitychange'], () => {
        if (!page.isVisible()) queue.collect();
      }),
      listen(window, ['pagehide'], () => {
        queue.collect();
        queue.sendActivityAtOnce();
      }),
    ];
    return () => {
      window.removeEventListener('beforeunload', warnOfLoss);
      for (const stop of stops) stop();
      queue.stop();
    };
  }, [client, saving]);

  return <SavingContext value={saving}>{children}</SavingContext>;
}

function useSaving() {
  const saving = use(SavingContext);
  if (!saving) throw new Error('Saving needs a SavingProvider');
  return saving;
}

export const useSaveQueue = (): SaveQueue => useSaving().queue;

export function useUnsaved() {
  const { unsaved } = useSaveQueue();
  return useSyncExternalStore(unsaved.subscribe, unsaved.get);
}

export function useLateAnswers() {
  const { all } = useSaving().late;
  return useSyncExternalStore(all.subscribe, all.get);
}
