import {
  conflict,
  invalid,
  isSalesTextId,
  MAIN_COURSE_ID,
  notFound,
  type CourseRef,
  type PlacedResource,
  type ResourceEdit,
  type ResourceEvent,
  type ResourceRef,
  type ResourceVersion,
  type StoredFile,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';

export type ResourceCommand =
  | ({ type: 'create' | 'save'; nextPosition: number; file?: StoredFile } & ResourceEdit &
      CourseRef)
  | ({ type: 'delete' | 'unload' } & ResourceRef & Partial<CourseRef>)
  | ({ type: 'move' } & ResourceRef & CourseRef)
  | ({ type: 'import' | 'load-from-files' } & PlacedResource & CourseRef);

type State = ResourceVersion | 'unknown' | 'deleted';

/** A tool, case study, template or site text. */
export const resourceDecider: Decider<State, ResourceCommand, ResourceEvent> = {
  initial: 'unknown',

  decide(command, state) {
    const current = typeof state === 'string' ? undefined : state;

    switch (command.type) {
      case 'create':
      case 'save': {
        const { type, nextPosition, file: uploaded, ...edit } = command;
        if (type === 'create' && current) throw conflict('id_taken', 'Another item has this id.');
        const position = current?.position ?? nextPosition;
        if (edit.kind !== 'template')
          return saveIfChanged({ ...edit, position, author: 'admin' }, state);

        const file = uploaded ?? (current?.kind === 'template' ? current.value.file : undefined);
        if (!file) {
          throw type === 'create' ? invalid({ fileUrl: 'Is required' }) : notFound('Template');
        }
        const { fileUrl: _, ...details } = edit.value;
        return saveIfChanged(
          { ...edit, value: { ...details, file }, position, author: 'admin' },
          state,
        );
      }
      case 'delete': {
        if (!current) throw notFound('Item');
        return [deletedEvent(current, 'admin')];
      }
      case 'unload':
        return current?.author === 'course-files' ? [deletedEvent(current, 'course-files')] : [];
      case 'move':
        if (!current) return [];
        return saveIfChanged({ ...current, courseId: command.courseId, author: 'admin' }, state);
      case 'import': {
        const { type: _, ...imported } = command;
        if (current && current.courseId !== imported.courseId) {
          throw conflict('id_taken', 'Another course has an item with this id.');
        }
        return saveIfChanged({ ...imported, author: 'admin' }, state);
      }
      case 'load-from-files': {
        // Once an admin has edited or deleted it, it is theirs, whatever the files say.
        if (state === 'deleted' || current?.author === 'admin') return [];
        const { type: _, ...loaded } = command;
        return saveIfChanged({ ...loaded, author: 'course-files' }, state);
      }
    }
  },

  evolve(_, { type, data }) {
    if (type === 'academy.catalogue.resource-saved.v1') return data;
    // What was only unloaded may come from an operator's own files later.
    return data.author === 'admin' ? 'deleted' : 'unknown';
  },
};

/** Each event holds the whole item, so only the last is read. */
export function resourceStream({
  kind,
  id,
  courseId = MAIN_COURSE_ID,
}: ResourceRef & Partial<CourseRef>) {
  const isInEveryCourse = kind === 'text' && isSalesTextId(id);
  const name =
    isInEveryCourse && courseId !== MAIN_COURSE_ID ? `${kind}-${id}-${courseId}` : `${kind}-${id}`;
  return { name, decider: resourceDecider, owner: name, lastEventOnly: true };
}

const saveIfChanged = (data: ResourceVersion, state: State): ResourceEvent[] =>
  isDeepStrictEqual(data, state) ? [] : [{ type: 'academy.catalogue.resource-saved.v1', data }];

const deletedEvent = (
  { kind, id, courseId }: ResourceVersion,
  author: ResourceVersion['author'],
): ResourceEvent => ({
  type: 'academy.catalogue.resource-deleted.v1',
  data: { kind, id, courseId, author },
});
