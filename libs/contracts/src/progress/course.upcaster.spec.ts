import { upcast } from '../upcaster';
import './course.upcaster';

const read = (name, data) => upcast({ type: `academy.progress.${name}.v1`, data }).data;
const work = { learnerId: 'ana', moduleId: 'm', day: '2027-03-02', percent: 100 };

it('puts earlier work in the main course, and leaves later work in its own', () => {
  expect(read('module-completed', work)).toEqual({ ...work, courseId: 'main' });
  expect(read('module-completed', { ...work, courseId: 'bread' }).courseId).toBe('bread');
});

it('leaves the title of an earlier certificate to the offer', () => {
  const stored = { learnerId: 'ana', certificateId: 'c', day: '2027-03-02', moduleCount: 2 };
  expect(read('course-completed', stored)).toEqual({
    ...stored,
    courseId: 'main',
    courseTitle: null,
  });
});

it.each([
  [{ kind: 'section', moduleId: 'm' }, 'main'],
  [{ kind: 'course' }, 'main'],
  [{ kind: 'course', courseId: 'bread' }, 'bread'],
  [{ kind: 'study-day' }, undefined],
])('gives the reward %j the course %s', (reward, courseId) => {
  expect(read('reward-earned', reward).courseId).toBe(courseId);
});
