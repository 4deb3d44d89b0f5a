import { isOrderSource, type EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { CohortRepository, type LearnerChange } from './cohort.repository';
import { eventDay } from './event-day';

const TYPES = [
  'academy.accounts.account-registered.v1',
  'academy.accounts.role-changed.v1',
  'academy.accounts.account-erased.v1',
  'academy.payments.access-given.v1',
  'academy.progress.section-completed.v1',
  'academy.progress.course-completed.v1',
] as const;
type Type = (typeof TYPES)[number];

function toLearnerChange(event: EventOf<Type>): LearnerChange {
  switch (event.type) {
    case 'academy.accounts.account-registered.v1':
      return { id: event.data.userId, registered_on: eventDay(event), role: event.data.role };
    case 'academy.accounts.role-changed.v1':
      return { id: event.data.userId, role: event.data.role };
    case 'academy.accounts.account-erased.v1':
      return { id: event.data.userId, erased: true };
    case 'academy.payments.access-given.v1':
      return {
        id: event.data.userId,
        ...(isOrderSource(event.data.source) && { purchased: [event.data.courseId] }),
      };
    case 'academy.progress.section-completed.v1':
      return { id: event.data.learnerId, modules: [event.data.moduleId] };
    case 'academy.progress.course-completed.v1':
      return { id: event.data.learnerId, completed: [event.data.courseId] };
  }
}

function mergeByLearner(items: LearnerChange[]): LearnerChange[] {
  const merged = new Map<string, LearnerChange>();
  for (const item of items) {
    const earlier = merged.get(item.id);
    const join = (list: 'purchased' | 'completed' | 'modules') => [
      ...(earlier?.[list] ?? []),
      ...(item[list] ?? []),
    ];
    merged.set(item.id, {
      ...earlier,
      ...item,
      purchased: join('purchased'),
      completed: join('completed'),
      modules: join('modules'),
    });
  }
  return [...merged.values()];
}

/** Follows each learner from registration to purchase and completion. */
@Projection()
export class CohortProjection implements BatchProjection<Type> {
  readonly name = 'learners';
  readonly version = 2;
  readonly tables = ['admin.learners', 'admin.cohorts'];
  readonly types = TYPES;

  constructor(private readonly cohorts: CohortRepository) {}

  apply(events: EventOf<Type>[]): Promise<void> {
    return this.cohorts.saveChanges(mergeByLearner(events.map(toLearnerChange)));
  }
}
