import { useEffect, useMemo, useState } from 'react';
import { useUser } from '../../../shared/account/user';
import { listen } from '../../../shared/lib/listen';
import { createStorageItem } from '../../../shared/lib/storage-item';

const isIds = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((id) => typeof id === 'string');

/** The popups and hints that this learner has had enough of, in any tab. */
export function useDismissed() {
  const { id } = useUser();
  const storage = useMemo(
    () => createStorageItem('localStorage', `academy.mentor.dismissed.${id}`, isIds),
    [id],
  );
  const [dismissed, setDismissed] = useState(() => storage.read() ?? []);

  useEffect(
    () =>
      listen(window, ['storage'], () => {
        setDismissed((known) => storage.read() ?? known);
      }),
    [storage],
  );

  function dismiss(ids: string[]) {
    if (ids.length === 0) return;
    const all = [...dismissed, ...ids];
    storage.write(all);
    setDismissed(all);
  }

  return { dismissed, dismiss };
}
