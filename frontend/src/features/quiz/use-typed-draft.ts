import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Work } from '../../shared/saving/change';
import { useSaveQueue } from '../../shared/saving/saving-provider';

const PAUSE_MS = 800;

/** Holds an answer back while it is being typed, so that it is saved once and not with every key. */
export function useTypedDraft() {
  const queue = useSaveQueue();
  const [draft, setDraft] = useState<Work>();
  const waiting = useRef<Work>(undefined);

  function save() {
    if (waiting.current) queue.add(waiting.current);
    waiting.current = undefined;
    setDraft(undefined);
  }
  const saveFromEffect = useEffectEvent(save);

  useEffect(() => {
    if (!draft) return undefined;
    const timer = setTimeout(() => {
      saveFromEffect();
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [draft]);

  // Neither a page that is closed nor one that is left waits for the pause.
  useEffect(() => {
    const remove = queue.addCollector(() => {
      saveFromEffect();
    });
    return () => {
      remove();
      if (waiting.current) queue.add(waiting.current);
      waiting.current = undefined;
    };
  }, [queue]);

  function hold(change: Work) {
    waiting.current = change;
    setDraft(change);
  }

  return { draft, hold, save };
}
