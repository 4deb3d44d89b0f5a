import { useQueryClient } from '@tanstack/react-query';
import {
  createContext,
  use,
  useEffect,
  useMemo,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { refreshAttempts } from '../course/attempt';
import { refreshProgress } from '../course/queries';
import { listen } from '../lib/listen';
import { ChangeStore } from './change-store';
import { createCourier } from './courier';
import { SaveQueue } from './save-queue';

const QueueContext = createContext<SaveQueue | null>(null);

/** Saves a user's work in the background, whichever screen they are on. */
export function SavingProvider({ userId, children }: { userId: string; children: ReactNode }) {
  const client = useQueryClient();
  const queue = useMemo(
    () => new SaveQueue(new ChangeStore(userId), createCourier(client, userId)),
    [client, userId],
  );

  useEffect(() => {
    queue.start();
    const stopOnline = listen(window, ['online'], () => void queue.flush());
    const stopStorage = listen(window, ['storage'], (event) => {
      const { key, newValue } = event as StorageEvent;
      if (!key?.startsWith(queue.store.name)) return;
      // Gone means that another tab has saved it. Read the result first, or its tick would blink.
      const results = newValue === null ? [refreshProgress(client), refreshAttempts(client)] : [];
      void Promise.all(results).then(() => {
        queue.reread();
      });
    });
    return () => {
      stopOnline();
      stopStorage();
      queue.stop();
    };
  }, [client, queue]);

  return <QueueContext value={queue}>{children}</QueueContext>;
}

export function useSaveQueue(): SaveQueue {
  const queue = use(QueueContext);
  if (!queue) throw new Error('useSaveQueue needs a SavingProvider');
  return queue;
}

export function useUnsaved() {
  const { unsaved } = useSaveQueue();
  return useSyncExternalStore(unsaved.subscribe, unsaved.get);
}
