import type { FormInstance } from 'antd';
import {
  createContext,
  useCallback,
  useEffect,
  useRef,
  useState,
  type SyntheticEvent,
} from 'react';
import { useErrorNotification } from '../ui/use-error-notification';

/** Tells a form of an upload that has begun. The promise says whether the file arrived. */
export const UploadsContext = createContext<((upload: Promise<boolean>) => void) | null>(null);

export const WAITING_FOR_UPLOAD = 'Saving after the upload';

/** A form's running uploads. `track` is the value for the `UploadsContext` around its fields. */
export function usePendingUploads() {
  const notifyError = useErrorNotification();
  const running = useRef(new Set<Promise<boolean>>());
  const waitingSave = useRef<() => void>(null);
  const [isUploading, setUploading] = useState(false);
  const [isWaiting, setWaiting] = useState(false);

  function track(upload: Promise<boolean>) {
    running.current.add(upload);
    setUploading(true);
    void upload.then(() => {
      running.current.delete(upload);
      setUploading(running.current.size > 0);
    });
  }

  /** Saves once every file has arrived, and not at all if one has not. */
  async function afterUploads(save: () => void) {
    if (waitingSave.current) return;
    waitingSave.current = save;
    let haveArrived = true;
    // Another upload may begin during the wait.
    while (haveArrived && running.current.size > 0) {
      setWaiting(true);
      haveArrived = await Promise.race(running.current);
    }
    if (waitingSave.current !== save) return;
    waitingSave.current = null;
    setWaiting(false);
    if (haveArrived) save();
    else notifyError('Nothing was saved', 'An upload did not finish.');
  }

  /** A form that is closed saves nothing, even if its file arrives at that moment. */
  const stopWaiting = useCallback(() => {
    waitingSave.current = null;
  }, []);
  useEffect(() => stopWaiting, [stopWaiting]);

  /** For a form's `onSubmitCapture`. It comes before validation, which would miss the file. */
  const holdSubmit = (form: Pick<FormInstance, 'submit'>) => (event: SyntheticEvent) => {
    if (running.current.size === 0) return;
    event.preventDefault();
    event.stopPropagation();
    void afterUploads(form.submit);
  };

  return { track, isUploading, isWaiting, afterUploads, stopWaiting, holdSubmit };
}
