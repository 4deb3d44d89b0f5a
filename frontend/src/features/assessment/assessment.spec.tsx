import type { Assessment, AssessmentResult } from '@academy/api-types';
import { screen } from '@testing-library/react';
import {
  aUser,
  builder,
  findHeading,
  findRegion,
  findToast,
  openApp,
  refusal,
  type Answers,
} from '../../testing';
import { storedDraft } from './draft';

const SAVE = 'POST /api/skill-assessment';

const questions: Assessment['questions'] = [
  {
    id: 'a',
    category: 'AI Fundamentals',
    question: 'What is a model?',
    options: ['A guess', 'A rule'],
  },
  {
    id: 'b',
    category: 'ROI & Metrics',
    question: 'What is payback?',
    options: ['A fee', 'A time'],
  },
];

const bySkill = (first: number, last: number) => ({
  'AI Fundamentals': first,
  'Business Applications': 0,
  'AI Tools': 0,
  Implementation: 0,
  'ROI & Metrics': last,
});

const aResult = builder<AssessmentResult>({
  overallScore: 40,
  categoryScores: bySkill(100, 0),
  skillLevel: 'Beginner+',
  recommendations: ['Pick one task', 'Measure it', 'Try a tool'],
  completedAt: '2027-03-02T09:00:00.000Z',
  day: '2027-03-02',
  gain: null,
});

function open(latest: AssessmentResult | null = null, answers: Answers = {}) {
  const app = openApp('/skill-assessment', {
    'GET /api/skill-assessment': { questions, latest },
    [SAVE]: aResult(),
    ...answers,
  });
  const choose = async (option: string) => app.user.click(await screen.findByLabelText(option));

  async function answerAll() {
    await choose('A guess');
    await app.press('Next');
    await choose('A time');
  }

  return { ...app, choose, answerAll };
}

describe('the skill assessment', () => {
  it('needs an answer before moving on, and lets one be changed', async () => {
    const { choose, press } = open();
    expect(await screen.findByRole('button', { name: 'Next' })).toBeDisabled();

    await choose('A guess');
    await press('Next');
    expect(screen.getByRole('button', { name: 'Complete Assessment' })).toBeDisabled();

    await press('Previous');
    expect(screen.getByLabelText('A guess')).toBeChecked();
    await choose('A rule');
    expect(screen.getByLabelText('A guess')).not.toBeChecked();
  });

  it('sends only the answers, and shows the result with the new path', async () => {
    const { api, answerAll, press } = open();
    await answerAll();
    api.answers['GET /api/learning-path'] = [{ moduleId: 'projects', reason: 'You scored 0 of 2' }];

    await press('Complete Assessment');

    await findToast('Assessment Complete!');
    expect(api.listBodies(SAVE)).toEqual([{ answers: { a: 0, b: 1 } }]);
    expect(await findHeading('Your level: Beginner+')).toBeVisible();
    expect(screen.getByRole('progressbar', { name: 'Your score' })).toHaveTextContent('40%');
    expect(screen.getByRole('list', { name: 'Score by category' })).toHaveTextContent(
      'AI Fundamentals 100%',
    );
    expect((await findRegion('Recommendations')).getAllByRole('listitem')).toHaveLength(3);
    const [first] = await (await findRegion('Your Next Steps')).findAllByRole('listitem');
    expect(first).toHaveTextContent(/First Projects.*You scored 0 of 2/);
    expect(screen.getByRole('link', { name: 'Browse Courses' })).toHaveAttribute(
      'href',
      '/courses',
    );
    expect(screen.getByRole('link', { name: 'Go to Dashboard' })).toHaveAttribute(
      'href',
      '/dashboard',
    );
    expect(storedDraft('ana', 'main').read()).toBeNull();
  });

  it('keeps the answers through a failed save and a reload', async () => {
    const before = open(null, { [SAVE]: refusal(500, 'internal') });
    await before.answerAll();
    await before.press('Complete Assessment');
    await findToast('Failed to save assessment results. Please try again.');
    before.close();

    const { api, press } = open();
    await press('Complete Assessment');

    await findHeading('Your level: Beginner+');
    expect(api.listBodies(SAVE)).toEqual([{ answers: { a: 0, b: 1 } }]);
  });

  it('leads to a question that was added while the others were being answered', async () => {
    const { api, answerAll, press } = open(null, { [SAVE]: refusal(400, 'invalid_input') });
    await answerAll();
    const added = {
      id: 'c',
      category: 'Tools',
      question: 'What is new?',
      options: ['This', 'That'],
    };
    api.answers['GET /api/skill-assessment'] = { questions: [added, ...questions], latest: null };

    await press('Complete Assessment');

    expect(await findHeading('Question 1 of 3')).toBeVisible();
  });

  it("does not show one learner's answers to the next", async () => {
    storedDraft('ana', 'main').write({ answers: { a: 0 }, index: 1 });
    open(null, { 'GET /api/auth/user': aUser({ id: 'ben' }) });

    expect(await screen.findByLabelText('A guess')).not.toBeChecked();
  });

  it('goes back to a question that a stored answer no longer fits', async () => {
    storedDraft('ana', 'main').write({ answers: { a: 5, b: 1, gone: 0 }, index: 7 });
    open();

    expect(await findHeading('Question 1 of 2')).toBeVisible();
    expect(screen.getByRole('button', { name: 'Next' })).toBeDisabled();
  });

  it('opens on an earlier result, with its gains and losses', async () => {
    open(aResult({ gain: { overall: 10, categories: bySkill(100, -50) } }));

    expect(
      (await findRegion('Your result')).getByText('Up 10 points on your baseline'),
    ).toBeVisible();
    const bars = (await findRegion('Score by Category')).getAllByRole('listitem');
    expect(bars[1]).toHaveTextContent('Level with your baseline');
    expect(bars[4]).toHaveTextContent('Down 50 points on your baseline');
  });

  it('starts a retake afresh, and lets it be given up', async () => {
    const { api, choose, press } = open(aResult());
    await press('Retake Assessment');
    await choose('A guess');

    await press('Cancel and keep my last result');
    await press('Retake Assessment');

    expect(screen.getByLabelText('A guess')).not.toBeChecked();
    expect(api.writes).toEqual([]);
  });
});
