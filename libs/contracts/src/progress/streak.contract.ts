import type { Call } from '../call';
import type { DomainEvent } from '../event';
import type { UserLevel } from './reward.contract';

export type StreakExtended = DomainEvent<
  'academy.progress.streak-extended.v1',
  {
    learnerId: string;
    day: string;
    streak: number;
    /** A day without study that a change of time zone cut short, and that breaks no streak. */
    excusedDay?: string;
  }
>;

export type FreezeBought = DomainEvent<
  'academy.progress.freeze-bought.v1',
  { learnerId: string; day: string; gems: number }
>;

declare module '../call' {
  interface Calls {
    'progress.buy-freeze': Call<null, UserLevel>;
  }
}

declare module '../event' {
  interface Events {
    streak: StreakExtended;
    freeze: FreezeBought;
  }
}
