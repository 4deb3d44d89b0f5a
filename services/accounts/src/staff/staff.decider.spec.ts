import { given, toEventNames } from '@academy/testing';
import { staffDecider } from './staff.decider';

const teach = (type, courseId) => ({
  type,
  userId: 'ana',
  assignment: { role: 'instructor', courseId },
});
const instructor = given(staffDecider).after(teach('give', 'bread'));

it('gives a role once for each course', () => {
  expect(instructor.when(teach('give', 'bread'))).toEqual([]);
  expect(toEventNames(instructor.when(teach('give', 'cakes')))).toEqual(['staff-role-given']);
});

it('removes only a role that is held, and leaves the others', () => {
  expect(instructor.when(teach('remove', 'cakes'))).toEqual([]);
  const { state } = instructor.after(teach('give', 'cakes')).after(teach('remove', 'bread'));
  expect(state).toMatchObject([{ courseId: 'cakes' }]);
});
