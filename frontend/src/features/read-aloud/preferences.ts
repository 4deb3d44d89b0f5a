import { createStorageItem } from '../../shared/lib/storage-item';

export const SPEEDS = [0.75, 1, 1.25, 1.5, 2];

export interface Preferences {
  speed: number;
  /** The chosen voice's URI, by language. */
  voices: Partial<Record<string, string>>;
}

function isPreferences(value: unknown): value is Preferences {
  if (typeof value !== 'object' || value === null) return false;
  const voices: unknown = Reflect.get(value, 'voices');
  const isSpeed = SPEEDS.some((speed) => speed === Reflect.get(value, 'speed'));
  return isSpeed && typeof voices === 'object' && voices !== null;
}

/** They belong to the device, as its voices do. */
const storage = createStorageItem('localStorage', 'academy.read-aloud', isPreferences);

export const readPreferences = (): Preferences => storage.read() ?? { speed: 1, voices: {} };

export const writePreferences = (preferences: Preferences) => storage.write(preferences);
