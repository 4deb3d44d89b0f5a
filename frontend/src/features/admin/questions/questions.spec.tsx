import { screen } from '@testing-library/react';
import { aUser, openApp, refusal } from '../../../testing';
import { supportAntDesign } from '../../../testing/ant-design';

const READ = 'GET /api/admin/mentor/staff-questions/q1';
const INSTRUCTOR = {
  'GET /api/auth/user': aUser({
    taughtCourseIds: ['rye'],
    coursePermissions: ['courses:read', 'mentor:read', 'mentor:write'],
  }),
  'GET /api/admin/courses': [{ id: 'rye', title: 'Rye' }],
};

supportAntDesign();

it('keeps what was typed when the learner withdraws the question', async () => {
  const { api, fill, press } = openApp('/admin/questions/q1', {
    ...INSTRUCTOR,
    [READ]: {
      id: 'q1',
      courseId: 'rye',
      learnerName: 'Ana',
      question: 'Which flour?',
      askedAt: '2020-03-01T12:00:00.000Z',
      replies: [],
    },
  });
  await fill({ 'Your answer': 'Use rye.' });
  api.answers[READ] = refusal(404, 'not_found');
  await press('Send to the learner');

  await screen.findByText('The learner has withdrawn this question.');
  expect(screen.getByLabelText('Your answer')).toHaveValue('Use rye.');
});

it('warns of a saved answer whose module has gone, and of a placeholder left in it', async () => {
  openApp('/admin/questions/saved/s1/edit', {
    ...INSTRUCTOR,
    'GET /api/admin/modules?courseId=rye': [],
    'GET /api/admin/mentor/saved-answers?courseId=rye': [
      { id: 's1', moduleId: 'gone', question: 'Which flour?', answer: 'Rye, [name].', version: 1 },
    ],
  });
  await screen.findByText(/^Not in use/);
  await screen.findByText(/^Learners would see “\[name\]”/);
});
