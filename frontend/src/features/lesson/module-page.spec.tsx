import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import {
  address,
  allDone,
  allRead,
  aModule,
  aRecord,
  aSecondModule,
  aSection,
  enableStrictMode,
  findHeading,
  findRegion,
  findToast,
  live,
  openApp,
  refusal,
} from '../../testing';

const contents = () => within(screen.getByRole('navigation', { name: 'Module contents' }));
const findSection = (name: string) => screen.findByRole('article', { name });

describe('the module page', () => {
  it.each([
    ['/module/basics', 'About drafts'],
    ['/module/basics?section=rules', 'About rules'],
    ['/module/basics?section=removed', 'About drafts'],
  ])('opens %s at %s when the first section is done', async (path, title) => {
    openApp(path, { 'GET /api/progress': [aRecord({ sectionIds: ['rules'] })] });

    expect(await findSection(title)).toBeVisible();
  });

  it('saves a section by its id, and stays on it', async () => {
    const { api, press } = openApp('/module/basics');
    await findSection('About rules');
    const record = aRecord({ sectionIds: ['rules'], progressPercentage: 40 });
    Object.assign(api.answers, { 'POST /api/progress': record, 'GET /api/progress': [record] });

    await press('Mark Complete');

    await screen.findByText('40% complete');
    expect(api.listBodies('POST /api/progress')).toEqual([
      { moduleId: 'basics', sectionIds: ['rules'] },
    ]);
    expect(await findSection('About rules')).toHaveTextContent('Section completed');
    expect(document.body).not.toHaveFocus();
  });

  it('takes the focus to the next section, and ends with Complete Module', async () => {
    enableStrictMode();
    const { press } = openApp('/module/basics');
    expect(await screen.findByRole('button', { name: 'Previous' })).toBeDisabled();

    await press('Next');

    expect(await findSection('About drafts')).toHaveFocus();
    expect(address()).toBe('/module/basics?section=drafts');
    expect(screen.getByRole('button', { name: 'Complete Module' })).toBeVisible();
  });

  it.each([
    ['/module/basics', 'drafts', 'About drafts'],
    ['/module/basics', 'removed', 'About rules'],
    ['/module/basics?section=rules', 'drafts', 'About rules'],
  ])('opens %s, bookmarked at %s, at %s', async (path, sectionId, title) => {
    openApp(path, { 'GET /api/modules/basics/bookmark': { sectionId, video: null } });

    expect(await findSection(title)).toBeVisible();
  });

  it('reopens at the section that was turned to without a connection', async () => {
    const { api, press, follow } = openApp('/courses');
    await follow('Start Module');
    await findHeading('Quiz Locked');
    api.online = false;
    await press('Next');
    await follow('Back to Courses');

    await follow('Start Module');

    expect(await findSection('About drafts')).toBeVisible();
  });

  it.each([
    { module: aModule(), record: allRead(), toast: 'Content Completed!' },
    { module: aModule({ quiz: null }), record: allDone(), toast: 'Module Completed!' },
  ])('says $toast after the last section', async ({ module, record, toast }) => {
    const { api, press } = openApp('/module/basics', {
      'GET /api/modules/basics': module,
      'GET /api/progress': [aRecord({ sectionIds: ['rules'] })],
    });
    await findSection('About drafts');
    Object.assign(api.answers, { 'POST /api/progress': record, 'GET /api/progress': [record] });

    await press('Mark Complete');

    expect(await findToast(toast)).toBeVisible();
  });

  it('keeps ticks with their sections, and marks one added to a completed module as new', async () => {
    const sections = [aSection('costs'), aSection('rules'), aSection('drafts')];
    openApp('/module/basics', {
      'GET /api/modules/basics': aModule({ content: { sections } }),
      'GET /api/progress': [allDone({ newSectionIds: ['costs'] })],
    });

    await findSection('About costs');
    expect(contents().getByRole('link', { name: 'About costs 5 min New' })).toBeVisible();
    expect(contents().getAllByRole('link', { name: /Completed/ })).toHaveLength(2);
    expect(screen.getByText('100% complete')).toBeVisible();
  });

  it('leads from a completed module to the next, without celebrating again', async () => {
    openApp('/module/basics', { 'GET /api/progress': [allDone()] });

    expect(await screen.findByRole('link', { name: 'Next Module' })).toHaveAttribute(
      'href',
      '/module/projects',
    );
    expect(screen.queryByText('Module Completed!')).not.toBeInTheDocument();
  });

  it.each([
    { path: [{ moduleId: 'costs', reason: 'One of your goals' }], next: 'Counting Costs' },
    { path: refusal(503, 'unavailable'), next: 'First Projects' },
  ])('follows the path, or else the course, to $next', async ({ path, next }) => {
    const third = aModule({ id: 'costs', title: 'Counting Costs', moduleNumber: 3 });
    openApp('/module/basics', {
      'GET /api/progress': [allDone()],
      'GET /api/modules': [aModule(), aSecondModule(), third],
      'GET /api/learning-path': path,
    });

    expect(await findHeading(`Up next: ${next}`)).toBeVisible();
  });

  it.each([
    ['at the end of the preview', '/module/basics'],
    ['on a locked module', '/module/projects'],
  ])('makes the offer %s', async (_, path) => {
    openApp(path, {
      'GET /api/progress': [allDone()],
      'GET /api/modules/projects': refusal(403, 'access_required'),
    });

    expect(await screen.findByText(/\$89 once.*30-day money-back guarantee/)).toBeVisible();
    expect(screen.getByRole('link', { name: 'Unlock the full course' })).toHaveAttribute(
      'href',
      '/pricing',
    );
  });

  it('makes no offer when the next module is open', async () => {
    openApp('/module/basics', {
      'GET /api/progress': [allDone()],
      'GET /api/modules': [aModule(), aSecondModule()],
    });

    await screen.findByRole('link', { name: 'Next Module' });
    expect(screen.queryByRole('link', { name: /Unlock/ })).not.toBeInTheDocument();
  });

  it.each(['modules', 'account'] as const)(
    'gives way to the outline when locked by a change of %s',
    async (type) => {
      const { api } = openApp('/module/basics');
      await screen.findByText('The text of rules.');

      api.answers['GET /api/modules/basics'] = refusal(403, 'access_required');
      live.send({ type });

      await findHeading('This module is part of the full course');
      expect((await findRegion('What is inside')).getByText('About rules')).toBeVisible();
      expect(screen.queryByText('The text of rules.')).not.toBeInTheDocument();
    },
  );

  it.each([400, 404])('says Module Not Found on a %i', async (status) => {
    openApp('/module/basics', { 'GET /api/modules/basics': refusal(status, 'refused') });

    await findHeading('Module Not Found');
    expect(screen.getByRole('link', { name: 'Back to Courses' })).toHaveAttribute(
      'href',
      '/courses',
    );
  });
});

describe('Complete Module', () => {
  const SAVE = 'POST /api/progress';
  const video = { hasVideo: true, videoUrl: '/media/intro.webm' };

  async function openLastSection(module = aModule(), sectionIds = ['rules']) {
    const app = openApp('/module/basics?section=drafts', {
      'GET /api/modules/basics': module,
      'GET /api/progress': [aRecord({ sectionIds })],
      [SAVE]: aRecord({ sectionIds: [...sectionIds, 'drafts'] }),
    });
    await waitFor(async () => expect(await findSection('About drafts')).toHaveFocus());
    return app;
  }

  it('completes the last section and a video that cannot play, and leaves', async () => {
    enableStrictMode();
    const { api, press } = await openLastSection(aModule({ ...video, quiz: null }));
    fireEvent.error(screen.getByLabelText('Video: The Basics'));
    Object.assign(api.answers, { [SAVE]: allDone(), 'GET /api/progress': [allDone()] });

    await press('Complete Module');

    await findToast('Module Completed!');
    await waitFor(() => expect(address()).toBe('/courses'));
    expect(api.listBodies(SAVE)).toEqual([
      { moduleId: 'basics', sectionIds: ['drafts'] },
      { moduleId: 'basics', videoWatched: true },
    ]);
  });

  it.each([
    { module: aModule(), done: [], left: 'Section 1 of 2' },
    { module: aModule(video), done: ['rules'], left: 'Module video' },
    { module: aModule(), done: ['rules'], left: 'Module Quiz' },
  ])('completes the last section and leads to $left', async ({ module, done, left }) => {
    const { api, press } = await openLastSection(module, done);

    await press('Complete Module');

    await waitFor(() => expect(document.activeElement).toHaveTextContent(new RegExp(`^${left}`)));
    await waitFor(() =>
      expect(api.listBodies(SAVE)).toEqual([{ moduleId: 'basics', sectionIds: ['drafts'] }]),
    );
  });
});
