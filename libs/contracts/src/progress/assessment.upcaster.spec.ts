import { upcast } from '../upcaster';
import './assessment.upcaster';

const type = 'academy.progress.assessment-completed.v1';
const stored = {
  learnerId: 'ana',
  day: '2027-03-02',
  number: 1,
  score: 50,
  skills: [{ skill: 'AI Tools', right: 1, asked: 2 }],
};

it('puts a result that names no course in the main one, and names its skills by their ids', () => {
  expect(upcast({ type, data: stored }).data).toEqual({
    ...stored,
    courseId: 'main',
    edition: expect.any(String),
    skills: [{ skill: 'AI Tools', name: 'AI Tools', right: 1, asked: 2 }],
  });
});

it('keeps what a result says of its course, edition and names', () => {
  const skills = [{ skill: 'Shaping', name: 'Forming', right: 1, asked: 2 }];
  const data = { ...stored, courseId: 'bread', edition: 'abc', skills };
  expect(upcast({ type, data }).data).toEqual(data);
});
