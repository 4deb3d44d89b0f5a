import type { StudyTimeReport } from '@academy/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { api } from '../../shared/api/client';
import { refreshProgress } from '../../shared/course/queries';
import { listen } from '../../shared/lib/listen';
import { page } from '../../shared/lib/page';
import { StudyMeter } from './study-meter';

const READ_EVERY_MS = 1000;
const REPORT_EVERY_MS = 30_000;
const INPUT = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'scroll'];

/** Reports the time spent on a module while its page is visible and in use. */
export function useStudyTime(moduleId: string, videoPlaying: boolean) {
  const client = useQueryClient();
  const isWatching = useEffectEvent(() => videoPlaying);

  useEffect(() => {
    const meter = new StudyMeter(performance.now());
    let visible = page.isVisible();

    function read() {
      if (isWatching()) meter.noteUse(performance.now());
      meter.read(performance.now(), visible);
      visible = page.isVisible();
    }

    function report() {
      read();
      const studied: StudyTimeReport = { moduleId, seconds: meter.takeSeconds() };
      if (studied.seconds === 0) return;
      api.post('/api/study-time', studied, { keepalive: true }).then(
        () => refreshProgress(client),
        // Half a minute of study time is not worth interrupting a lesson for.
        () => undefined,
      );
    }

    const timers = [setInterval(read, READ_EVERY_MS), setInterval(report, REPORT_EVERY_MS)];
    const stops = [
      listen(window, INPUT, () => {
        meter.noteUse(performance.now());
      }),
      listen(window, ['pagehide'], report),
      listen(document, ['visibilitychange'], report),
    ];
    return () => {
      for (const timer of timers) clearInterval(timer);
      for (const stop of stops) stop();
      report();
    };
  }, [client, moduleId]);
}
