import { jest } from '@jest/globals';
import { fireEvent, screen } from '@testing-library/react';
import fc from 'fast-check';
import { aModule, findHeading, openApp, passTime, SEEDED, setTabVisible } from '../../testing';
import { StudyMeter } from './study-meter';

async function study(module = aModule()) {
  jest.useFakeTimers();
  const app = openApp('/module/basics', { 'GET /api/modules/basics': module });
  await findHeading('About rules');
  const reported = () =>
    app.api.bodiesOf('POST /api/study-time').map((body) => (body as { seconds: number }).seconds);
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
    const { reported, close } = await study();

    await passTime(10_000);
    setTabVisible(false);
    await passTime(60_000);
    setTabVisible(true);
    await passTime(5000);
    close();

    expect(reported()).toEqual([10, 5]);
  });

  it('never exceeds the time that the page was visible', () => {
    const step = fc.record({ ms: fc.nat(8000), visible: fc.boolean(), used: fc.boolean() });

    fc.assert(
      fc.property(fc.array(step, { size: 'medium' }), (steps) => {
        const meter = new StudyMeter(0);
        let [now, visibleMs, seconds] = [0, 0, 0];
        for (const { ms, visible, used } of steps) {
          now += ms;
          if (visible) visibleMs += ms;
          if (used) meter.noteUse(now);
          meter.read(now, visible);
          seconds += meter.takeSeconds();
          expect(seconds * 1000).toBeLessThanOrEqual(visibleMs);
        }
      }),
      SEEDED,
    );
  });
});
