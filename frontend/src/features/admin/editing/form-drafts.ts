import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { isObject, unsavedStore } from './unsaved-store';

/** What was typed into a form, and is not saved yet. */
export interface FormDraft<Item> {
  /** What the edit began from. Absent from an item that is new. */
  base?: Item;
  values: object;
}

/** An admin's drafts in this browser. A key is the path that the item is saved to. */
export function formDrafts<Item>(userId: string) {
  return unsavedStore<FormDraft<Item>>(`academy.unsaved-forms.${userId}`, (draft) =>
    isObject(draft?.values),
  );
}

export const draftKey = (collection: string, id?: string) =>
  id === undefined ? collection : `${collection}/${id}`;

/** Keeps one course's list or text, and its drafts, apart from another's. */
export const nameInCourse = (name: string, courseId: string) =>
  courseId === MAIN_COURSE_ID ? name : `${name}@${courseId}`;

export const isDraftIn = (collection: string, key: string) =>
  key === collection || key.startsWith(`${collection}/`);
