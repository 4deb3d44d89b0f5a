import { stored } from '../../../shared/lib/stored';

/** What was typed into a form, and is not saved yet. */
export interface Draft<Item = object> {
  /** What the edit began from. Absent from an item that is new. */
  base?: Item;
  values: object;
}

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

const isDraftByKey = (value: unknown): value is Record<string, Draft> =>
  isObject(value) && Object.values(value).every((draft?: Draft) => isObject(draft?.values));

/** By admin: the drafts that the browser's storage refused. They last as long as the page. */
const onlyInMemory = new Map<string, Record<string, Draft>>();

/** An admin's drafts in this browser. A key is the path that the item is saved to. */
export function draftsOf(userId: string) {
  const store = stored('localStorage', `academy.unsaved-forms.${userId}`, isDraftByKey);
  const all = () => new Map(Object.entries(onlyInMemory.get(userId) ?? store.read() ?? {}));

  return {
    all,
    /** Null forgets it. Says whether the browser's storage took the change. */
    keep(key: string, draft: Draft | null): boolean {
      const drafts = all();
      if (draft) drafts.set(key, draft);
      else drafts.delete(key);

      const isStored = store.write(drafts.size > 0 ? Object.fromEntries(drafts) : null);
      if (isStored) onlyInMemory.delete(userId);
      else onlyInMemory.set(userId, Object.fromEntries(drafts));
      return isStored;
    },
  };
}
