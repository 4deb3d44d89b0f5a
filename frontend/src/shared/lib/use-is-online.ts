import { useSyncExternalStore } from 'react';
import { listen } from './listen';

const watch = (onChange: () => void) => listen(window, ['online', 'offline'], onChange);

/** False only if the device has no network at all. One that it has may still lead nowhere. */
export const useIsOnline = () => useSyncExternalStore(watch, () => navigator.onLine);
