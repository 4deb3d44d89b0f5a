import { configure, getConfig } from '@testing-library/react';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';

/** React's scheduler runs an idle task only after every render and effect that is due. */
const waitUntilReactIsIdle = () =>
  new Promise<void>((resolve) => {
    unstable_scheduleCallback(unstable_IdlePriority, () => {
      resolve();
    });
  });

const { asyncWrapper } = getConfig();

// After a user's action or a `findBy…`, Testing Library waits for one timer. On a busy machine that
// timer fires before React has rendered or run its effects, so wait for React as well.
configure({
  asyncWrapper: (action: () => Promise<unknown>) =>
    asyncWrapper(async () => {
      const result = await action();
      await waitUntilReactIsIdle();
      return result;
    }),
});
