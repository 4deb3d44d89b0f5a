import type { QuizAttempt } from '@academy/api-types';
import { jest } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';
import {
  aFailedAttempt,
  allRead,
  anOpenAttempt,
  aRecord,
  enableStrictMode,
  findHeading,
  findRegion,
  findToast,
  openApp,
  passTime,
  reconnect,
  refusal,
  setTabVisible,
} from '../../testing';
import { findDialog } from '../../testing/dialogs';

const LATEST = 'GET /api/modules/basics/quiz-attempts/latest';
const START = 'POST /api/modules/basics/quiz-attempts';
const ANSWER_1 = 'PUT /api/quiz-attempts/first/answers/q1';
const ANSWER_2 = 'PUT /api/quiz-attempts/first/answers/q2';
const SUBMIT = 'POST /api/quiz-attempts/first/submit';

function openQuiz(latest: QuizAttempt | null) {
  const app = openApp('/module/basics', {
    'GET /api/progress': [allRead()],
    [LATEST]: latest,
    [START]: anOpenAttempt(),
    [ANSWER_1]: anOpenAttempt({ answers: { q1: 0 } }),
    [ANSWER_2]: anOpenAttempt({ answers: { q1: 0, q2: 0 } }),
    [SUBMIT]: aFailedAttempt(),
  });
  const choose = async (name: string) => app.user.click(await screen.findByRole('radio', { name }));
  return { ...app, choose };
}

const quizWrites = (routes: string[]) => routes.filter((route) => route.includes('quiz'));
const button = (name: string) => screen.getByRole('button', { name });

describe('the quiz', () => {
  it('is locked until every section is done', async () => {
    openApp('/module/basics', {
      'GET /api/progress': [aRecord({ sectionIds: ['rules', 'removed'] })],
    });

    await findHeading('Quiz Locked');
    expect(screen.getByText('Progress: 1 of 2 sections completed')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Start Quiz' })).not.toBeInTheDocument();
  });

  it('needs an answer before Next or Submit', async () => {
    const { press, choose } = openQuiz(null);
    await press('Start Quiz');
    await findHeading('Question 1 of 2');
    const controls = ['Previous question', 'Next question', 'Submit Quiz'].map(button);
    for (const control of controls) expect(control).toBeDisabled();

    await choose('A rule');

    expect(controls.map((control) => control.matches(':enabled'))).toEqual([false, true, true]);
  });

  it('after a fail, points to the sections to study and offers a fresh retake', async () => {
    const { api, press, choose } = openQuiz(anOpenAttempt({ answers: { q1: 0 } }));
    await choose('Nobody');
    await press('Submit Quiz');

    await findToast('Quiz Not Passed');
    const quiz = await findRegion('Module Quiz');
    expect(quiz.getByText('You scored 50%. Study the material and try again.')).toBeVisible();
    expect(quiz.getByRole('listitem')).toHaveTextContent('Who checks a draft?');
    expect(quiz.getByRole('link', { name: 'About rules' })).toHaveAttribute(
      'href',
      '/module/basics?section=rules',
    );

    api.answers[START] = anOpenAttempt({ id: 'second' });
    await press('Retake Quiz');

    await findHeading('Question 1 of 2');
    expect(screen.queryByRole('radio', { checked: true })).not.toBeInTheDocument();
  });

  it('after a pass, gives the key and explanations and no retake', async () => {
    const review = aFailedAttempt().review.map((item) => ({
      ...item,
      correctAnswer: item.correct ? 0 : 1,
      explanation: `Why ${item.questionId}`,
    }));
    const { user } = openQuiz(aFailedAttempt({ passed: true, passingScore: 50, review }));

    await findHeading('Congratulations!');
    await user.click(screen.getByText('Answers and explanations'));

    expect(screen.getByText('Correct answer: A person')).toBeVisible();
    expect(screen.getByText('Why q2')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Retake Quiz' })).not.toBeInTheDocument();
  });

  it('submits only after answers given with no connection are saved', async () => {
    const { api, press, choose } = openQuiz(anOpenAttempt());
    await findHeading('Question 1 of 2');
    api.online = false;
    await choose('A rule');
    expect(await screen.findByRole('radio', { name: 'A rule Not saved yet' })).toBeChecked();
    await press('Next question');
    await choose('Nobody');
    await press('Submit Quiz');
    await screen.findByText(/will be submitted as soon as your answers are saved/);

    reconnect(api);

    await findHeading('Quiz Complete');
    expect(quizWrites(api.writes)).toEqual([ANSWER_1, ANSWER_2, SUBMIT]);
  });

  it('is still submitted if the tab is closed before the connection returns', async () => {
    const first = openQuiz(anOpenAttempt({ answers: { q1: 0 } }));
    await findHeading('Question 2 of 2');
    first.api.online = false;
    await first.choose('Nobody');
    await first.press('Submit Quiz');
    first.close();

    const { api } = openQuiz(anOpenAttempt({ answers: { q1: 0 } }));

    await waitFor(() => expect(quizWrites(api.writes)).toEqual([ANSWER_2, SUBMIT]));
  });

  it('says with the result, through a reload, which answers came too late', async () => {
    const timedOut = aFailedAttempt({ answers: {}, timedOut: true });
    const { api, choose, close } = openQuiz(anOpenAttempt());
    await findHeading('Question 1 of 2');
    api.online = false;
    await choose('A rule');
    await screen.findByText(/They count if the connection returns before the time runs out/);
    Object.assign(api.answers, { [ANSWER_1]: refusal(409, 'attempt_closed'), [LATEST]: timedOut });
    reconnect(api);
    await screen.findByText(/^1 answer reached us after the quiz had ended/);
    close();

    openQuiz(timedOut);

    expect(await screen.findByText(/You chose: A rule/)).toBeVisible();
  });

  it('asks before submitting with a question unanswered', async () => {
    const { api, press, choose } = openQuiz(anOpenAttempt());
    await choose('A rule');
    await press('Submit Quiz');
    await findDialog('Submit with 1 unanswered question?');
    await press('Keep answering');
    await findHeading('Question 2 of 2');
    expect(api.writes).not.toContain(SUBMIT);

    await press('Submit Quiz');
    await press('Submit anyway');

    await findHeading('Quiz Complete');
  });

  it.each([
    ['/module/basics', 'Module Quiz'],
    ['/module/basics?section=rules', 'Section 1 of 2'],
  ])('while open, lets %s lead to %s', async (path, text) => {
    openApp(path, { 'GET /api/progress': [allRead()], [LATEST]: anOpenAttempt() });
    await screen.findByRole('timer');

    await waitFor(() => expect(document.activeElement).toHaveTextContent(new RegExp(`^${text}`)));
  });

  it('moves to the retake when an answer to an old attempt is refused', async () => {
    const { api, choose } = openQuiz(anOpenAttempt());
    await findHeading('Question 1 of 2');
    api.answers[ANSWER_1] = refusal(409, 'attempt_closed');
    api.answers[LATEST] = anOpenAttempt({ id: 'second', answers: { q1: 1 } });

    await choose('A rule');

    await findToast('Answer not saved');
    expect(await findHeading('Question 2 of 2')).toBeVisible();
    expect(quizWrites(api.writes)).toEqual([ANSWER_1]);
  });
});

describe('the countdown', () => {
  beforeEach(() => void jest.useFakeTimers({ advanceTimers: true }));

  it("runs from the server's figure, whatever the device's clock does", async () => {
    openQuiz(anOpenAttempt({ secondsLeft: 330 }));
    expect(await screen.findByRole('timer')).toHaveTextContent(/^5:[23]\d$/);

    jest.setSystemTime(new Date('2040-01-01'));
    await passTime(60_000);

    expect(screen.getByRole('timer')).toHaveTextContent(/^4:[23]\d$/);
  });

  it('is read again when the tab comes back', async () => {
    const { api } = openQuiz(anOpenAttempt());
    await screen.findByRole('timer');

    setTabVisible(false);
    api.answers[LATEST] = anOpenAttempt({ secondsLeft: 100 });
    setTabVisible(true);

    await waitFor(() => expect(screen.getByRole('timer')).toHaveTextContent(/^1:[34]\d$/));
  });

  it('ends by reading the grade, not by submitting', async () => {
    enableStrictMode();
    const { api } = openQuiz(anOpenAttempt({ secondsLeft: 20 }));
    await screen.findByRole('timer');
    api.answers[LATEST] = aFailedAttempt({ score: 0, timedOut: true });

    await passTime(21_000);

    expect(await screen.findByText(/The time ran out/)).toBeVisible();
    expect(button('Retake Quiz')).toBeEnabled();
    expect(api.writes).not.toContain(SUBMIT);
  });
});
