import { given, questionsOfEachType, sampleQuiz } from '@academy/testing';
import { toAttemptView } from './quiz-attempt.view';
import { quizAttemptDecider } from './quiz-attempt.decider';

const minute = (count) => new Date(Date.UTC(2027, 2, 1, 12, count));
const at = (count, action) => ({
  learnerId: 'ana',
  day: '2027-03-01',
  now: minute(count),
  ...action,
});
const module = {
  moduleId: 'm',
  sectionIds: ['a'],
  sectionTitles: ['Section A'],
  quiz: sampleQuiz(3),
};
const start = (changes) =>
  at(0, { type: 'start', attemptId: 'x', module, sectionsDone: ['a'], ...changes });
const answer = (questionId, option, count = 1) =>
  at(count, { type: 'answer', questionId, answer: { option } });
const submit = at(2, { type: 'submit' });

const started = given(quizAttemptDecider).after(start());
const twoRight = started.after(answer('q0', 0)).after(answer('q1', 1));

it('needs every section to be done', () => {
  expect(() => given(quizAttemptDecider).when(start({ sectionsDone: ['gone'] }))).toThrow(
    'Complete every section',
  );
});

it('scores the rounded share of right answers, and counts a blank as wrong', () => {
  expect(twoRight.after(submit).state.grade).toEqual({ score: 67, passed: false, timedOut: false });
});

it('passes at the passing score exactly', () => {
  const lenient = start({ module: { ...module, quiz: { ...module.quiz, passingScore: 33 } } });
  const { state } = given(quizAttemptDecider).after(lenient).after(answer('q0', 0)).after(submit);
  expect(state.grade).toMatchObject({ score: 33, passed: true });
});

it('grades the last answer to a question', () => {
  expect(twoRight.after(answer('q0', 3)).after(submit).state.grade.score).toBe(33);
});

it('needs an answer before it is submitted', () => {
  expect(() => started.when(submit)).toThrow('Answer at least one question');
});

it('is graded once', () => {
  expect(twoRight.after(submit).when(submit)).toEqual([]);
});

it('takes answers until its time is up, and is then graded on those it has', () => {
  expect(twoRight.when(answer('q2', 2, 14))).toHaveLength(1);
  expect(twoRight.when(at(14, { type: 'grade-if-expired' }))).toEqual([]);

  expect(() => twoRight.when(answer('q2', 2, 15))).toThrow('This attempt is over');
  const { state } = twoRight.after(at(15, { type: 'grade-if-expired' }));
  expect(state.grade).toEqual({ score: 67, passed: false, timedOut: true });
});

it('refuses a question or an option that it does not have', () => {
  expect(() => started.when(answer('q9', 0))).toThrow('Question not found');
  expect(() => started.when(answer('q0', 4))).toThrow('option: Must be from 0 to 3');
});

it('does not exist for another learner', () => {
  expect(() => twoRight.when({ ...submit, learnerId: 'ben' })).toThrow('Quiz attempt not found');
});

it('shows what was missed after a failure, and the key only after a pass', () => {
  const review = (history) => toAttemptView(history.after(submit).state, minute(3)).review[2];
  const taught = {
    questionId: 'q2',
    question: 'Question 2?',
    sectionId: 'a',
    sectionTitle: 'Section A',
  };

  expect(review(twoRight)).toEqual({ ...taught, answer: null, correct: false });
  expect(review(twoRight.after(answer('q2', 2)))).toEqual({
    ...taught,
    answer: 2,
    correct: true,
    correctAnswer: 2,
    explanation: 'Secret explanation 2.',
  });
});

it('is refused when no attempt is left', () => {
  expect(() => given(quizAttemptDecider).when(start({ attemptsLeft: 0 }))).toThrow(
    'used all your attempts',
  );
});

it('draws each question of a pool now and then, and keeps their order', () => {
  const quiz = { ...sampleQuiz(6), questionsPerAttempt: 2 };
  const draws = Array.from({ length: 60 }, (_, seed) => {
    const { state } = given(quizAttemptDecider).after(start({ module: { ...module, quiz }, seed }));
    return state.questions.map(({ id }) => id);
  });
  for (const ids of draws) expect(ids).toEqual(ids.toSorted().slice(0, 2));
  expect(new Set(draws.flat()).size).toBe(6);
});

describe('with other types of question', () => {
  const quiz = { ...sampleQuiz(), questions: questionsOfEachType() };
  const open = given(quizAttemptDecider).after(start({ module: { ...module, quiz }, seed: 's' }));
  const give = (questionId, input, typedBefore) =>
    at(1, { type: 'answer', questionId, answer: input, typedBefore });

  it('records whether a typed answer is right, and not what it is', () => {
    const [{ data }] = open.when(give('text', { text: 'THE CAFE' }));
    expect(data).toMatchObject({ indexes: null, correct: true });
    expect(JSON.stringify(data)).not.toMatch(/caf/i);
  });

  it('records every change of a typed answer, so that the count of events tells nothing', () => {
    const wrong = open.after(give('number', { number: 1 }));
    expect(wrong.when(give('number', { number: 2 }, 1))).toHaveLength(1);
    expect(wrong.when(give('number', { number: 1 }, 1))).toEqual([]);
  });

  it('forgets an answer that is taken back', () => {
    const cleared = open
      .after(give('multiple', { options: [0, 2] }))
      .after(give('multiple', { options: [] }));
    expect(() => cleared.when(submit)).toThrow('Answer at least one question');
  });

  it.each([
    ['multiple', { option: 0 }, 'options: Is required'],
    ['multiple', { options: [0, 0] }, 'options: Must all be different'],
    ['ordering', { order: [0, 1] }, 'order: Must have 3 items'],
    ['matching', { matches: [0, 1, 3] }, 'matches: Must be from 0 to 2'],
    ['number', { text: '7' }, 'number: Is required'],
  ])('refuses %s answered with %j', (questionId, input, message) => {
    expect(() => open.when(give(questionId, input))).toThrow(message);
  });
});
