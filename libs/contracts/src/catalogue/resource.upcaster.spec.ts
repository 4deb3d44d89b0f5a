import { upcast } from '../upcaster';
import './resource.upcaster';

const SAVED = 'academy.catalogue.resource-saved.v1';
const DELETED = 'academy.catalogue.resource-deleted.v1';
const ref = { kind: 'tool', id: 'anvil' };

it('gives what a release stored to the main course, and its deletions to an admin', () => {
  expect(upcast({ type: SAVED, data: ref }).data).toEqual({ ...ref, courseId: 'main' });
  expect(upcast({ type: DELETED, data: ref }).data).toEqual({
    ...ref,
    courseId: 'main',
    author: 'admin',
  });
});

it('keeps the course that an event names', () => {
  expect(upcast({ type: SAVED, data: { ...ref, courseId: 'b2' } }).data.courseId).toBe('b2');
});
