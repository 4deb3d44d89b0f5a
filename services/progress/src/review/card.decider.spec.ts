import { given } from '@academy/testing';
import { cardDecider } from './card.decider';

const met = (type, date, correct) => ({
  type,
  learnerId: 'ana',
  moduleId: 'm',
  questionId: 'q',
  day: `2027-03-0${date}`,
  correct,
});

it('stays due after a later attempt gets it right', () => {
  const missed = given(cardDecider).after(met('schedule', 1, false));
  expect(missed.when(met('schedule', 1, true))).toEqual([]);
  expect(missed.state).toMatchObject({ correct: false, dueDay: '2027-03-01' });
});

it('is due at once when a retake misses it', () => {
  const known = given(cardDecider).after(met('schedule', 1, true));
  expect(known.after(met('schedule', 2, false)).state).toMatchObject({
    correct: false,
    dueDay: '2027-03-02',
  });
});

it('ignores a miss from before its last review', () => {
  const reviewed = given(cardDecider).after(met('review', 5, true));
  expect(reviewed.when(met('schedule', 2, false))).toEqual([]);
});
