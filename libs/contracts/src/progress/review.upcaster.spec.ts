import { upcast } from '../upcaster';
import './review.upcaster';

const type = 'academy.progress.card-reviewed.v1';
const stored = {
  learnerId: 'ana',
  moduleId: 'm',
  questionId: 'q',
  day: '2027-03-02',
  correct: true,
  memory: { stability: 2.3, difficulty: 2.1 },
  dueDay: '2027-03-04',
  finishesRound: false,
};

it('marks a review from before options were shuffled as shown in the written order', () => {
  expect(upcast({ type, data: stored })).toEqual({
    type,
    data: { ...stored, courseId: 'main', lastMet: null },
  });
});

it.each(['2027-03-01', ''])('keeps a lastMet of "%s"', (lastMet) => {
  expect(upcast({ type, data: { ...stored, lastMet } }).data.lastMet).toBe(lastMet);
});
