import { screen, within } from '@testing-library/react';
import {
  allDone,
  allRead,
  aModule,
  aRecord,
  aSecondModule,
  findHeading,
  findRegion,
  openApp,
  refusal,
  someStats,
} from '../../testing';
import { aCaseStudy, aTool } from '../../testing/member-fixtures';

describe('the dashboard', () => {
  it('starts a new learner on the first module', async () => {
    openApp('/');

    const start = await findRegion('Start here');
    expect(start.getByRole('link', { name: 'Start Module' })).toHaveAttribute(
      'href',
      '/module/basics',
    );
  });

  it('resumes the module last worked on, and names its next step', async () => {
    openApp('/', {
      'GET /api/modules': [aModule(), aSecondModule()],
      'GET /api/progress': [
        allRead(),
        aRecord({
          moduleId: 'projects',
          sectionIds: ['rules'],
          progressPercentage: 40,
          updatedAt: '2027-03-05T09:00:00.000Z',
        }),
      ],
    });

    const resume = await findRegion('Continue where you left off');
    expect(resume.getByRole('heading')).toHaveTextContent('First Projects');
    expect(resume.getByText('Next: About drafts')).toBeVisible();
    expect(screen.getByRole('progressbar', { name: 'Overall progress' })).toHaveTextContent('60%');
  });

  it('says so when the next module is locked', async () => {
    openApp('/', { 'GET /api/progress': [allDone()] });

    expect((await findRegion('Up next')).getByText('Part of the full course')).toBeVisible();
  });

  it('congratulates a learner with nothing left', async () => {
    openApp('/', { 'GET /api/progress': [allDone(), allDone({ moduleId: 'projects' })] });

    expect(
      await screen.findByText('No active modules. Great job on completing your learning!'),
    ).toBeVisible();
  });

  it.each([
    [0, '$0'],
    [40, '$40'],
    [-600, '−$600'],
    [-6000, '−$6K'],
    [2_500_000, '$2.5M'],
  ])('writes an estimated ROI of %d as %s', async (estimatedRoi, text) => {
    openApp('/', { 'GET /api/stats': someStats({ estimatedRoi }) });

    const link = await screen.findByRole('link', { name: 'Estimated ROI' });
    expect(link.parentElement?.textContent).toBe(`${text} Estimated ROI`);
  });

  it("shows the learner's figures and week", async () => {
    const week = someStats().week.with(6, { day: '2027-03-07', minutes: 12, studied: true });
    openApp('/', {
      'GET /api/progress': [allDone()],
      'GET /api/stats': someStats({
        currentStreak: 3,
        estimatedRoi: 12_540,
        studyTimeTodayInAllCourses: 12,
        week,
      }),
    });

    const figures = within(await screen.findByRole('list', { name: 'Your figures' }));
    expect(figures.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
      '3 Day Streak',
      '1/2 Modules Done',
      '$12.5K Estimated ROI',
    ]);
    expect(figures.getByRole('link', { name: 'Estimated ROI' })).toHaveAttribute(
      'href',
      '/analytics?tab=roi',
    );
    const reminder = await findRegion('Daily Study Reminder');
    expect(reminder.getByText('12 minutes')).toBeVisible();
    expect(
      reminder.getByText('Sunday: 12 minutes, counts towards your streak'),
    ).toBeInTheDocument();
  });

  it('shows four tools, the featured story as the illustration it is, and the templates', async () => {
    openApp('/', {
      'GET /api/ai-tools': ['a', 'b', 'c', 'd', 'e'].map((id) => aTool({ id })),
      'GET /api/featured-case-study': aCaseStudy(),
    });

    expect(await (await findRegion('AI Business Tools')).findAllByRole('listitem')).toHaveLength(4);
    const stories = await findRegion('Success Stories');
    expect(await stories.findByText('Illustrative scenario')).toBeVisible();
    expect(screen.getByRole('link', { name: 'Download Templates' })).toHaveAttribute(
      'href',
      '/templates',
    );
  });

  it('outlasts panels that fail', async () => {
    openApp('/', {
      'GET /api/ai-tools': refusal(500, 'internal'),
      'GET /api/featured-case-study': refusal(500, 'internal'),
    });

    await findHeading('We could not load the tools');
    await findHeading('We could not load the featured story');
    expect(screen.getByRole('link', { name: 'Start Module' })).toBeVisible();
  });

  it('says when a load fails, and repeats it only when asked', async () => {
    const { api, press } = openApp('/', { 'GET /api/progress': refusal(500, 'internal') });
    await findHeading('We could not load your dashboard');
    expect(api.listBodies('GET /api/progress')).toHaveLength(1);

    api.answers['GET /api/progress'] = [];
    await press('Try again');

    expect(await findHeading('Welcome, Ana')).toBeVisible();
  });
});
