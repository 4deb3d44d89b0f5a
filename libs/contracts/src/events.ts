import type { AccountEvent } from './accounts/events';
import type { ModuleEvent } from './catalogue/events';
import type { Recorded } from './event';
import type { AttemptEvent, LearningEvent, StreakExtended, TimeStudied } from './progress/events';

export type AcademyEvent =
  AccountEvent | ModuleEvent | LearningEvent | AttemptEvent | TimeStudied | StreakExtended;

export type EventType = AcademyEvent['type'];
export type EventOf<Type extends EventType> = Recorded<Extract<AcademyEvent, { type: Type }>>;
