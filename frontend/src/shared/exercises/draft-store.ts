import { listen } from '../lib/listen';
import { createStorageItem } from '../lib/storage-item';
import { type Draft, isEmpty, NO_DRAFT } from './draft';
import type { ExerciseRef } from './queries';

export interface DraftKey extends ExerciseRef {
  userId: string;
}

const isDraft = (value: unknown): value is Draft =>
  typeof value === 'object' && value !== null && 'edits' in value;

/**
 * One exercise's draft. It is written to localStorage with every key that is typed, so it outlasts
 * a crash, and the device's tabs share it.
 */
class DraftStore {
  private readonly storage;
  private readonly listeners = new Set<() => void>();
  private current = NO_DRAFT;
  /** localStorage is full or switched off, so only this page has the draft. */
  private isInMemory = false;

  constructor(name: string) {
    this.storage = createStorageItem('localStorage', name, isDraft);
  }

  /** The same object for as long as nothing changes, as React needs. */
  readonly get = (): Draft => {
    if (this.isInMemory) return this.current;
    const stored = this.storage.read() ?? NO_DRAFT;
    if (JSON.stringify(stored) !== JSON.stringify(this.current)) this.current = stored;
    return this.current;
  };

  get isOnShow(): boolean {
    return this.listeners.size > 0;
  }

  update(change: (draft: Draft) => Draft): void {
    const draft = change(this.get());
    this.current = isEmpty(draft) ? NO_DRAFT : draft;
    this.isInMemory = !this.storage.write(isEmpty(draft) ? null : draft);
    for (const listener of this.listeners) listener();
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    const stop = listen(window, ['storage'], listener);
    return () => {
      this.listeners.delete(listener);
      stop();
    };
  };
}

const PREFIX = 'academy.draft.';
const stores = new Map<string, DraftStore>();

export function getDraftStore({ userId, moduleId, sectionId }: DraftKey): DraftStore {
  const name = `${PREFIX}${userId}.${moduleId}.${sectionId}`;
  const store = stores.get(name) ?? new DraftStore(name);
  stores.set(name, store);
  return store;
}

/** The exercises of which this device has a draft. */
export function listDrafts(userId: string): DraftKey[] {
  const prefix = `${PREFIX}${userId}.`;
  let names: string[];
  try {
    names = Object.keys(localStorage);
  } catch {
    names = [...stores.keys()];
  }
  return names
    .filter((name) => name.startsWith(prefix))
    .map((name) => {
      const [moduleId = '', sectionId = ''] = name.slice(prefix.length).split('.');
      return { userId, moduleId, sectionId };
    });
}
