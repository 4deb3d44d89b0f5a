import { defineUpcaster } from '../upcaster';
import type { GoalStarted } from './goal.contract';

type Start = GoalStarted['data'];
type StoredStart = Omit<Start, 'terms'> & Partial<Pick<Start, 'terms'>>;

const STARTED = 'academy.progress.pursuit-begun.v1';

defineUpcaster({
  from: STARTED,
  to: STARTED,
  upcast: (start: StoredStart) => ({ terms: null, ...start }),
});
