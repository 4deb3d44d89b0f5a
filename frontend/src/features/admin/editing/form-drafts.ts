import { isObject, unsavedStore } from './unsaved-store';

/** What was typed into a form, and is not saved yet. */
export interface Draft<Item = object> {
  /** What the edit began from. Absent from an item that is new. */
  base?: Item;
  values: object;
}

/** An admin's drafts in this browser. A key is the path that the item is saved to. */
export const draftsOf = (userId: string) =>
  unsavedStore<Draft>(`academy.unsaved-forms.${userId}`, (draft) => isObject(draft?.values));
