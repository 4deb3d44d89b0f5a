import { fireEvent, screen, waitFor } from '@testing-library/react';
import {
  address,
  aPage,
  aUser,
  findHeading,
  findRegion,
  noConnection,
  openApp,
  refusal,
} from '../../../testing';
import { supportAntDesign } from '../../../testing/ant-design';

const INSTRUCTOR = aUser({
  taughtCourseIds: ['rye'],
  coursePermissions: ['courses:read', 'submissions:read', 'submissions:review'],
});
const EXERCISE = {
  title: 'Price a loaf',
  brief: 'Say what you would charge.',
  fields: [
    { id: 'plan', label: 'Your plan', type: 'text' },
    { id: 'price', label: 'Price', type: 'number', unit: '$' },
    { id: 'extra', label: 'Anything else', type: 'text' },
    {
      id: 'rivals',
      label: 'Rivals',
      type: 'table',
      columns: [{ id: 'sold', label: 'Loaves sold', type: 'number' }],
    },
  ],
  rubric: [{ id: 'costs', criterion: 'It covers the costs' }],
  example: '',
};
const aSubmission = (id, name, changes = {}) => ({
  id,
  learnerId: `learner-${id}`,
  learner: { name, email: `${id}@example.com` },
  courseId: 'rye',
  moduleTitle: 'Pricing',
  status: 'submitted',
  attempt: 1,
  submittedAt: '2020-03-01T12:00:00.000Z',
  exercise: EXERCISE,
  answers: { plan: '<b>Charge</b> more', price: 1250, rivals: [{ sold: 4000 }] },
  attachment: null,
  feedback: [],
  ...changes,
});
const ANA = aSubmission('a', 'Ana');
const BEN = aSubmission('b', 'Ben');
const READ = 'GET /api/admin/submissions/a';
const REVIEW = 'POST /api/admin/submissions/a/review';
const NEXT = 'GET /api/admin/submissions?limit=10';

supportAntDesign();

const open = (answers, path = '/admin/marking/a') =>
  openApp(path, {
    'GET /api/auth/user': INSTRUCTOR,
    'GET /api/admin/courses': [],
    'GET /api/admin/submissions?status=submitted&limit=25&offset=0': () => aPage([]),
    'GET /api/admin/submissions/b': BEN,
    [READ]: ANA,
    [REVIEW]: ANA,
    [NEXT]: () => aPage([]),
    ...answers,
  });

it('says on the home page that work waits', async () => {
  open({ 'GET /api/admin/submissions?limit=1': () => aPage([ANA], 2) }, '/admin');
  await screen.findByText('2 submissions to mark');
  screen.getByText(/^The oldest has waited [\d,]+ days/);
});

it('shows each kind of answer, as plain text, and the file', async () => {
  open({ [READ]: { ...ANA, attachment: { id: 'f', name: 'plan.pdf', size: 2048 } } });
  const answers = await findRegion('Answers');
  for (const text of ['<b>Charge</b> more', '$1,250', 'Not answered', '4,000']) {
    answers.getByText(text);
  }
  expect(answers.getByRole('link', { name: 'plan.pdf' })).toHaveAttribute(
    'href',
    '/api/admin/submissions/a/attachment',
  );
});

it('goes on to the next work of the chosen course, past the marker’s own', async () => {
  const own = aSubmission('c', 'Me', { learnerId: INSTRUCTOR.id });
  const { api, fill, follow, press } = open(
    {
      'GET /api/admin/submissions?status=submitted&courseId=rye&limit=25&offset=0': () =>
        aPage([ANA, own, BEN]),
      'GET /api/admin/submissions?courseId=rye&limit=10': () => aPage([own, BEN]),
    },
    '/admin/marking?course=rye',
  );
  await follow('Ana: Price a loaf');
  await fill({ 'It covers the costs': 'Add the flour' });
  await press('Return');

  await findHeading('Ben');
  expect(screen.getByLabelText('It covers the costs')).toHaveValue('');
  expect(api.listBodies(REVIEW)).toEqual([
    { passed: false, attempt: 1, comment: '', criteria: { costs: 'Add the flour' } },
  ]);
  expect(localStorage.getItem(`academy.unsaved-reviews.${INSTRUCTOR.id}`)).toBeNull();
});

it('returns nothing without a comment, and passes nothing on a second click', async () => {
  const { api, press } = open();
  await press('Return');
  expect(screen.getByLabelText('Overall comment')).toHaveFocus();
  await screen.findByText('Say what the learner should change');
  fireEvent.click(screen.getByRole('button', { name: 'Pass' }), { detail: 2 });

  await press('Pass');
  await waitFor(() => expect(address()).toBe('/admin/marking'));
  expect(api.listBodies(REVIEW)).toMatchObject([{ passed: true }]);
});

it('keeps comments through a failure and a reload', async () => {
  const first = open({ [REVIEW]: noConnection });
  await first.fill({ 'Overall comment': 'Good work' });
  await first.press('Pass');
  await screen.findByText(/cannot reach the academy/);
  first.close();

  open();
  expect(await screen.findByLabelText('Overall comment')).toHaveValue('Good work');
});

it('has the marker read a hand-in that was replaced, and keeps what they wrote', async () => {
  const { api, fill, press } = open({
    [REVIEW]: ({ attempt }) => (attempt === 2 ? ANA : refusal(409, 'stale_version')),
  });
  await fill({ 'It covers the costs': 'It does' });
  const exercise = { ...EXERCISE, rubric: [] };
  api.answers[READ] = { ...ANA, attempt: 2, exercise, answers: { plan: 'Charge less' } };
  await press('Pass');

  await screen.findByText('Charge less');
  expect(screen.queryByRole('button', { name: /Pass$/ })).toBeNull();
  await press('I have read it');
  await press('Pass');
  await waitFor(() => expect(address()).toBe('/admin/marking'));
  expect(api.listBodies(REVIEW)[1]).toEqual({
    passed: true,
    attempt: 2,
    comment: 'It does',
    criteria: {},
  });
});

it.each([
  ['a colleague’s review came first', 'Theirs', 1],
  ['only the answer to their own was lost', 'Mine', 0],
])('shows what was not sent, when %s', async (_, comment, unsent) => {
  const { api, fill, press } = open({ [REVIEW]: () => refusal(409, 'already_reviewed') });
  await fill({ 'Overall comment': 'Mine' });
  const feedback = [{ attempt: 1, passed: true, comment, criteria: {}, at: ANA.submittedAt }];
  api.answers[READ] = { ...ANA, status: 'passed', feedback };
  await press('Pass');

  (await findRegion('Feedback')).getByText(comment);
  screen.getByText('Mine');
  expect(screen.queryAllByText('Your comments were not sent')).toHaveLength(unsent);
});

it('offers no verdict on the instructor’s own work', async () => {
  open({ [READ]: { ...ANA, learnerId: INSTRUCTOR.id } });
  await screen.findByText(/your own work/);
  expect(screen.queryByRole('button', { name: 'Pass' })).toBeNull();
});
