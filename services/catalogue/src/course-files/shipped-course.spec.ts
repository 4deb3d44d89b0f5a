import { existsSync } from 'node:fs';
import { readCourse } from './read-course';

const course = readCourse('services/catalogue/content');
const questions = course.flatMap(({ quiz }) => quiz.questions);
const share = (test) => questions.filter(test).length / questions.length;

it('has the first module, and no other, as its preview', () => {
  expect(course.filter(({ preview }) => preview)).toEqual([course[0]]);
  expect(course.length).toBeGreaterThan(1);
});

it.each(course)('$id is finished', ({ objectives, imageUrl, content, quiz }) => {
  expect(objectives.length).toBeGreaterThanOrEqual(3);
  expect(existsSync(`frontend/public${imageUrl}`)).toBe(true);
  expect(content.sections.filter((section) => section.content.split(/\s+/).length < 350)).toEqual(
    [],
  );
  expect(quiz.questions.length).toBeGreaterThanOrEqual(6);
  expect(quiz.questions.filter(({ explanation, sectionId }) => !explanation || !sectionId)).toEqual(
    [],
  );
});

it.each([0, 1, 2, 3])('cannot be passed by always choosing option %i', (index) => {
  expect(share(({ correctAnswer }) => correctAnswer === index)).toBeLessThan(0.4);
});

it.each(['max', 'min'])('cannot be passed by choosing the option of %s length', (extreme) => {
  const givesItAway = ({ options, correctAnswer }) =>
    options[correctAnswer].length === Math[extreme](...options.map(({ length }) => length));
  expect(share(givesItAway)).toBeLessThan(0.4);
});
