import type { OpenAttempt, StudyTimeReport } from '@academy/api-types';
import { jest } from '@jest/globals';
import { fireEvent, screen } from '@testing-library/react';
import fc from 'fast-check';
import {
  aModule,
  anOpenAttempt,
  aRound,
  enableStrictMode,
  findHeading,
  openApp,
  passTime,
  reconnect,
  SEEDED,
  setTabVisible,
} from '../../testing';
import { StudyMeter } from './study-meter';

async function study(module = aModule(), attempt: OpenAttempt | null = null) {
  jest.useFakeTimers();
  const app = openApp('/module/basics', {
    'GET /api/modules/basics': module,
    'GET /api/modules/basics/quiz-attempts/latest': attempt,
  });
  await findHeading('About rules');
  const reported = () =>
    app.api.listBodies('POST /api/study-time').map((body) => (body as { seconds: number }).seconds);
  return { ...app, reported };
}

// Fake timers would use up a query's patience while the lazy screen compiles.
beforeAll(async () => {
  const { close } = openApp('/module/basics');
  await findHeading('About rules');
  close();
});

describe('study time', () => {
  it('stops two minutes after the last input, and resumes with the next', async () => {
    const { reported } = await study();

    await passTime(300_000);
    expect(reported()).toEqual([30, 30, 30, 30]);

    fireEvent.keyDown(document.body, { key: 'PageDown' });
    await passTime(30_000);
    expect(reported()).toEqual([30, 30, 30, 30, 30]);
  });

  it('goes on without input while a video plays', async () => {
    const { reported } = await study(aModule({ videoUrl: '/media/intro.webm' }));

    fireEvent.playing(screen.getByLabelText('Video: The Basics'));
    await passTime(180_000);

    expect(reported()).toEqual([30, 30, 30, 30, 30, 30]);
  });

  it('is reported on hiding and on leaving, and not counted in between', async () => {
    enableStrictMode();
    const { reported } = await study();

    await passTime(10_000);
    setTabVisible(false);
    await passTime(60_000);
    setTabVisible(true);
    await passTime(5000);
    fireEvent.click(screen.getByRole('link', { name: 'Back to Courses' }));
    await passTime(0);

    expect(reported()).toEqual([10, 5]);
  });

  it("goes on without input while a quiz's clock runs, and no longer", async () => {
    const { reported } = await study(aModule(), anOpenAttempt({ secondsLeft: 195 }));
    await screen.findByRole('timer');

    await passTime(420_000);

    expect(reported()).toHaveLength(11);
  });

  it('is counted in the daily review, for the module of the question', async () => {
    const question = {
      moduleId: 'projects',
      questionId: 'q',
      question: 'Why?',
      options: ['A', 'B'],
    };
    const answers = {
      'GET /api/review': aRound({ questions: [{ ...question, why: 'due' }], total: 1 }),
    };
    const first = openApp('/review', answers);
    await screen.findByText('Why?');
    first.close();
    jest.useFakeTimers();
    const { api } = openApp('/review', answers);
    await screen.findByText('Why?');

    await passTime(30_000);

    expect(api.listBodies('POST /api/study-time')).toMatchObject([
      { moduleId: 'projects', seconds: 30, inReview: true },
    ]);
  });

  it('is kept while offline, and reported once with its age', async () => {
    const { api, reported } = await study();
    api.online = false;
    await passTime(400_000);

    reconnect(api);
    await passTime(1000);

    expect(reported()).toEqual([120]);
    const [report] = api.listBodies('POST /api/study-time') as StudyTimeReport[];
    expect(report?.endedSecondsAgo).toBeCloseTo(280, -1);
  });

  it('never exceeds the time that the page was visible', () => {
    const step = fc.record({ ms: fc.nat(8000), visible: fc.boolean(), used: fc.boolean() });

    fc.assert(
      fc.property(fc.array(step, { size: 'medium' }), (steps) => {
        const meter = new StudyMeter(0);
        let now = 0;
        let visibleMs = 0;
        let seconds = 0;
        for (const { ms, visible, used } of steps) {
          now += ms;
          if (visible) visibleMs += ms;
          if (used) meter.recordInput(now);
          meter.tick(now, visible);
          seconds += meter.takeSeconds();
          expect(seconds * 1000).toBeLessThanOrEqual(visibleMs);
        }
      }),
      SEEDED,
    );
  });
});
