import { createStorageItem } from '../../../shared/lib/storage-item';

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;

/** By the store's name: what the browser's storage refused. It lasts as long as the page. */
const onlyInMemory = new Map<string, object>();

/** Unsaved edits in this browser, each under a key of its own. */
export function unsavedStore<Edit>(name: string, isEdit: (edit: Partial<Edit> | null) => boolean) {
  type Edits = Record<string, Edit>;
  const isEdits = (value: unknown): value is Edits =>
    isObject(value) && Object.values(value).every(isEdit);
  const store = createStorageItem('localStorage', name, isEdits);

  function list() {
    const inMemory = onlyInMemory.get(name);
    const edits = isEdits(inMemory) ? inMemory : store.read();
    return new Map(Object.entries(edits ?? {}));
  }

  /** Null forgets it. Says whether the browser's storage took the change. */
  function save(key: string, edit: Edit | null): boolean {
    const edits = list();
    if (edit) edits.set(key, edit);
    else edits.delete(key);

    const isStored = store.write(edits.size > 0 ? Object.fromEntries(edits) : null);
    if (isStored) onlyInMemory.delete(name);
    else onlyInMemory.set(name, Object.fromEntries(edits));
    return isStored;
  }

  return { list, save };
}
