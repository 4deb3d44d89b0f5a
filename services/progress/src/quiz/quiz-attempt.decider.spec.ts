import { given, sampleQuiz } from '@academy/testing';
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
const answer = (questionId, option, count = 1) => at(count, { type: 'answer', questionId, option });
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
