import { useEffect, useEffectEvent } from 'react';
import { listen } from '../lib/listen';
import { page } from '../lib/page';
import { useSaveQueue } from '../saving/saving-provider';
import { StudyMeter } from './study-meter';

const TICK_MS = 1000;
const REPORT_EVERY_MS = 30_000;
const INPUT = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'scroll'];

interface Options {
  /** Whether the learner is at something that needs no input for minutes, such as a video. */
  isActive?: () => boolean;
  inReview?: boolean;
}

/** Reports the time spent on a module while the page is visible and in use. */
export function useStudyTime(
  moduleId: string | undefined,
  { isActive = () => false, inReview }: Options = {},
) {
  const queue = useSaveQueue();
  const isActiveWithoutInput = useEffectEvent(isActive);

  useEffect(() => {
    if (!moduleId) return undefined;
    const meter = new StudyMeter(performance.now());
    let visible = page.isVisible();

    function tick() {
      if (isActiveWithoutInput()) meter.recordInput(performance.now());
      meter.tick(performance.now(), visible);
      visible = page.isVisible();
    }

    const report = () => {
      tick();
      const seconds = meter.takeSeconds();
      if (seconds > 0)
        queue.add({ kind: 'study-time', moduleId, seconds, inReview, at: Date.now() });
    };

    const timers = [setInterval(tick, TICK_MS), setInterval(report, REPORT_EVERY_MS)];
    const stops = [
      listen(window, INPUT, () => {
        meter.recordInput(performance.now());
      }),
      listen(document, ['visibilitychange'], tick),
      queue.addCollector(report),
    ];
    return () => {
      for (const timer of timers) clearInterval(timer);
      for (const stop of stops) stop();
      report();
    };
  }, [queue, moduleId, inReview]);
}
