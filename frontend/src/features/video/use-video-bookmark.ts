import { useCallback, useEffect, useRef } from 'react';
import { useSaveQueue } from '../../shared/saving/saving-provider';

const SAVE_EVERY_MS = 10_000;

/** Keeps a video's position: now and then while it plays, and whenever the learner leaves it. */
export function useVideoBookmark(moduleId: string, url: string) {
  const queue = useSaveQueue();
  const unsaved = useRef<number>(null);

  const save = useCallback(() => {
    if (unsaved.current === null) return;
    const video = { url, seconds: Math.floor(unsaved.current) };
    unsaved.current = null;
    queue.add({ kind: 'video-bookmark', moduleId, video, at: Date.now() });
  }, [queue, moduleId, url]);

  useEffect(() => {
    const timer = setInterval(save, SAVE_EVERY_MS);
    const stopCollecting = queue.addCollector(save);
    return () => {
      clearInterval(timer);
      stopCollecting();
      save();
    };
  }, [queue, save]);

  return {
    setPosition: (seconds: number) => {
      unsaved.current = seconds;
    },
    save,
  };
}
