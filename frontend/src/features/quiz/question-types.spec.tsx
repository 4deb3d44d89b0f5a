import type { AskedQuestion, QuizAttempt } from '@academy/api-types';
import { screen, waitFor } from '@testing-library/react';
import {
  aFailedAttempt,
  allRead,
  aModule,
  anOpenAttempt,
  findRegion,
  openApp,
  reconnect,
  setTabVisible,
} from '../../testing';

const ANSWER = 'PUT /api/quiz-attempts/first/answers/q1';
const SUBMIT = 'POST /api/quiz-attempts/first/submit';

const NUMBER = { type: 'number', options: [], unit: 'hours' } as const;
const MATCHING = {
  type: 'matching',
  options: ['Baker', 'Smith'],
  matches: ['Anvil', 'Oven'],
} as const;

function openQuiz(latest: QuizAttempt | null, module = aModule()) {
  return openApp('/module/basics', {
    'GET /api/modules/basics': module,
    'GET /api/progress': [allRead()],
    'GET /api/modules/basics/quiz-attempts/latest': latest,
    [SUBMIT]: aFailedAttempt(),
  });
}

function ask(question: Partial<AskedQuestion>, answers = {}) {
  const attempt = anOpenAttempt({
    questions: [{ id: 'q1', question: 'So?', ...question }],
    answers,
  });
  const app = openQuiz(attempt);
  app.api.answers[ANSWER] = (body: object) => {
    const [answer] = Object.values(body);
    return { ...attempt, answers: answer === null || answer.length === 0 ? {} : { q1: answer } };
  };
  return { ...app, sent: () => app.api.listBodies(ANSWER) };
}

it('saves several options, and takes the answer back with the last of them', async () => {
  const { user, sent } = ask({ type: 'multiple', options: ['Rent', 'Flour', 'Rates'] });
  for (const name of ['Rates', 'Rent', 'Rates', 'Rent']) {
    await user.click(await screen.findByRole('checkbox', { name }));
  }

  await waitFor(() => expect(sent().map(({ options }) => options)).toEqual([[2], [0, 2], [0], []]));
  expect(screen.getByRole('button', { name: 'Submit Quiz' })).toBeDisabled();
});

it('reads a decimal comma and a unit, and saves the number ahead of the submission', async () => {
  const { api, fill, press, sent } = ask(NUMBER);
  await fill({ 'Your answer (hours)': '7,5 hours' });
  expect(screen.getByText('Read as 7.5')).toBeVisible();
  await press('Submit Quiz');

  await waitFor(() =>
    expect(api.writes.filter((route) => route.includes('quiz'))).toEqual([ANSWER, SUBMIT]),
  );
  expect(sent()).toEqual([{ number: 7.5 }]);
});

it('takes back a saved number that is changed into something else', async () => {
  const { user, sent } = ask(NUMBER, { q1: 7 });
  const field = await screen.findByDisplayValue('7');
  await user.type(field, 'x');

  await waitFor(() => expect(sent()).toEqual([{ number: null }]));
  expect(field).toHaveValue('7x');
  await waitFor(() => expect(field).toBeInvalid());
});

it('keeps a text that is typed with no connection, and saves it once', async () => {
  const { api, fill, sent } = ask({ type: 'text', options: [] });
  await screen.findByLabelText('Your answer');
  api.online = false;
  await fill({ 'Your answer': 'cash flow ' });
  setTabVisible(false);
  await screen.findByText('Not saved yet');

  reconnect(api);

  await waitFor(() => expect(screen.queryByText('Not saved yet')).not.toBeInTheDocument());
  expect(sent()).toEqual([{ text: 'cash flow' }]);
  expect(screen.getByLabelText('Your answer')).toHaveValue('cash flow ');
});

it('moves an option by keyboard, keeps the focus on it, and says where it is', async () => {
  const { user, sent } = ask({ type: 'ordering', options: ['Bill', 'Quote', 'Work'] });
  const down = await screen.findByRole('button', { name: 'Move down: Bill' });
  down.focus();
  await user.keyboard('{Enter}{Enter}{Enter}');

  expect(down).toHaveFocus();
  expect(screen.getByText('Bill is now 3 of 3.')).toBeInTheDocument();
  await waitFor(() => expect(sent()).toEqual([{ order: [1, 0, 2] }, { order: [1, 2, 0] }]));
});

it('saves a matching once every option has a match', async () => {
  const { user, sent } = ask(MATCHING);
  await user.selectOptions(await screen.findByLabelText('Baker'), 'Oven');
  await user.selectOptions(screen.getByLabelText('Smith'), 'Anvil');

  await waitFor(() => expect(sent()).toEqual([{ matches: [1, 0] }]));
});

it('puts answers and keys into words after a pass', async () => {
  const about = { question: 'So?', correct: false, sectionId: null, sectionTitle: null };
  openQuiz(
    aFailedAttempt({
      passed: true,
      questions: [
        { id: 'q1', question: 'So?', ...NUMBER },
        { id: 'q2', question: 'So?', ...MATCHING },
      ],
      review: [
        { ...about, questionId: 'q1', answer: 9, correctAnswer: 7.5, tolerance: 0.5 },
        { ...about, questionId: 'q2', answer: null, correctAnswer: [1, 0] },
      ],
    }),
  );

  await screen.findByText('Your answer: 9 hours');
  expect(screen.getByText('Correct answer: 7.5 hours, give or take 0.5 hours')).toBeInTheDocument();
  expect(screen.getByLabelText('Correct answer')).toHaveTextContent('Baker → OvenSmith → Anvil');
});

describe('a limit of attempts', () => {
  it('is told before the first', async () => {
    openQuiz(null, aModule({ quiz: { ...aModule().quiz, maxAttempts: 3 } }));
    expect(await screen.findByText(/you have 3 attempts\./)).toBeVisible();
  });

  it('is counted down beside the retake', async () => {
    openQuiz(aFailedAttempt({ attemptsLeft: 1 }));
    expect(await screen.findByText('You have 1 attempt left.')).toBeVisible();
    expect(screen.getByRole('button', { name: 'Retake Quiz' })).toBeEnabled();
  });

  it('says whom to ask once none is left', async () => {
    openQuiz(aFailedAttempt({ attemptsLeft: 0 }));
    const quiz = await findRegion('Module Quiz');
    expect(await quiz.findByText(/ask the course’s staff/)).toBeVisible();
    expect(quiz.queryByText(/try again|Retake/)).not.toBeInTheDocument();
  });
});
