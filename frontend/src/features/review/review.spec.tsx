import type { ReviewQuestion, ReviewVerdict } from '@academy/api-types';
import { screen, waitFor } from '@testing-library/react';
import {
  aRound,
  builder,
  enableStrictMode,
  findHeading,
  findRegion,
  live,
  noConnection,
  openApp,
  refusal,
} from '../../testing';

const ROUND = 'GET /api/review';
const ANSWER = 'POST /api/review/answers';

const first: ReviewQuestion = {
  courseId: 'main',
  moduleId: 'basics',
  questionId: 'q1',
  question: 'What sends a reminder?',
  options: ['A rule', 'A forecast'],
  why: 'missed',
};
// The same id, in another module.
const second: ReviewQuestion = {
  ...first,
  moduleId: 'projects',
  question: 'Who checks a draft?',
  options: ['A person', 'Nobody'],
};

const aFeedback = builder<ReviewVerdict>({
  correct: true,
  correctAnswer: 0,
  explanation: 'It needs no prediction.',
  sectionId: 'rules',
  dueDay: '2027-03-06',
  dueInDays: 4,
});

function open() {
  const app = openApp('/review', { [ROUND]: aRound({ questions: [first, second], total: 5 }) });

  /** Chooses an option, and has the server judge it and go on to `round`. */
  async function answer(option: string, feedback: object, round: object) {
    await app.user.click(await screen.findByLabelText(option));
    Object.assign(app.api.answers, { [ANSWER]: feedback, [ROUND]: round });
    await app.press('Check Answer');
  }

  return { ...app, answer };
}

const halfWay = aRound({ questions: [second], answeredToday: 1, total: 5 });

describe('the daily review', () => {
  it('gives feedback on each question, and then sums up', async () => {
    enableStrictMode();
    const { api, answer, press } = open();
    expect(await screen.findByRole('button', { name: 'Check Answer' })).toBeDisabled();

    await answer('A forecast', aFeedback({ correct: false, dueInDays: 1 }), halfWay);

    const feedback = await findRegion('Verdict');
    expect(screen.getByRole('region', { name: 'Verdict' })).toHaveFocus();
    expect(feedback.getByRole('heading')).toHaveTextContent('Not quite');
    expect(feedback.getByText('It needs no prediction.')).toBeVisible();
    expect(feedback.getByText('This question comes back tomorrow.')).toBeVisible();
    expect(await feedback.findByRole('link', { name: 'About rules' })).toHaveAttribute(
      'href',
      '/module/basics?section=rules',
    );
    expect(screen.getByRole('list', { name: 'Options' })).toHaveTextContent(
      'A rule Right answerA forecast Your answer',
    );

    await press('Next Question');
    await findHeading('Question 2 of 2');
    await answer('A person', aFeedback(), aRound({ answeredToday: 2, rightToday: 1, total: 5 }));
    expect(await screen.findByText('This question comes back in 4 days.')).toBeVisible();
    await press('Finish Round');

    expect(screen.getByText('You got 1 of 2 right.')).toBeVisible();
    expect((await findRegion('Worth another look')).getByRole('listitem')).toHaveTextContent(
      first.question,
    );
    expect(api.listBodies(ANSWER)).toEqual([
      { moduleId: 'basics', questionId: 'q1', option: 1 },
      { moduleId: 'projects', questionId: 'q1', option: 0 },
    ]);
  });

  it.each([
    [20, /You earned 20 XP/],
    [0, /^Today counts towards your streak/],
  ])('sums up a round that is worth %i XP', async (xp, words) => {
    const { api, user, press } = openApp('/review', {
      [ROUND]: aRound({ questions: [first], xp }),
    });
    await user.click(await screen.findByLabelText('A rule'));
    Object.assign(api.answers, { [ANSWER]: aFeedback(), [ROUND]: aRound({ answeredToday: 1 }) });
    await press('Check Answer');
    await press('Finish Round');

    expect(screen.getByText(words)).toBeVisible();
  });

  it('marks no option as right in a quiz that is not passed', async () => {
    const feedback = aFeedback({
      correct: false,
      correctAnswer: undefined,
      explanation: undefined,
    });
    await open().answer('A forecast', feedback, halfWay);

    expect(await screen.findByText(/shown once you have passed/)).toBeVisible();
    expect(screen.getByRole('list', { name: 'Options' })).toHaveTextContent(
      'A ruleA forecast Your answer',
    );
  });

  it('stays on the feedback while a notice changes the round', async () => {
    const { api, answer } = open();
    await answer('A rule', aFeedback(), halfWay);
    await findHeading('Correct!');

    api.answers[ROUND] = aRound({ answeredToday: 2, total: 5 });
    live.send({ type: 'review' });

    await screen.findByRole('button', { name: 'Finish Round' });
    expect(await findHeading('Correct!')).toBeVisible();
    expect(await findHeading('Question 1 of 2')).toBeVisible();
  });

  it('goes on when the round cannot be read again', async () => {
    const { answer, press } = open();
    await answer('A rule', aFeedback(), noConnection);

    await press('Next Question');

    expect(await findHeading('Question 2 of 2')).toBeVisible();
    expect(screen.getByText(second.question)).toBeVisible();
  });

  it('keeps the choice when the answer does not get through', async () => {
    const { api, answer, press } = open();
    await answer('A rule', noConnection, halfWay);
    expect(await screen.findByRole('alert')).toHaveTextContent('We cannot reach the academy');

    api.answers[ANSWER] = aFeedback();
    await press('Check Answer');

    expect(await findHeading('Correct!')).toBeVisible();
  });

  it('says when an answer from another tab stands', async () => {
    await open().answer('A rule', aFeedback({ correct: false }), halfWay);

    expect(await screen.findByText(/You answered this earlier today/)).toBeVisible();
  });

  it('reloads the round when a question has left it', async () => {
    const message = "That question is not in today's round.";
    await open().answer('A rule', refusal(409, 'conflict', message), halfWay);

    expect(await screen.findByText(message)).toBeVisible();
    await waitFor(() => expect(screen.getByLabelText('A person')).not.toBeChecked());
  });

  it.each([
    { round: aRound(), title: 'Take a quiz to start reviewing' },
    { round: aRound({ total: 5 }), title: 'Nothing is due today' },
    { round: aRound({ total: 5, answeredToday: 3 }), title: 'Done for today' },
    { round: refusal(500, 'internal'), title: "We could not load today's review" },
  ])('says "$title"', async ({ round, title }) => {
    openApp('/review', { [ROUND]: round });

    expect(await findHeading(title)).toBeVisible();
  });
});

it('asks a question of another type, and shows the answer beside the key', async () => {
  const question: ReviewQuestion = { ...first, type: 'number', options: [], unit: '$' };
  const { api, fill, press } = openApp('/review', {
    [ROUND]: aRound({ questions: [question], total: 1 }),
    [ANSWER]: aFeedback({ correct: false, correctAnswer: 60, tolerance: 0 }),
  });
  await fill({ 'Your answer ($)': '$48' });
  await press('Check Answer');

  expect(await screen.findByText('Right answer: $60')).toBeVisible();
  expect(screen.getByText('Your answer: $48')).toBeVisible();
  expect(api.listBodies(ANSWER)).toEqual([{ moduleId: 'basics', questionId: 'q1', number: 48 }]);
});
