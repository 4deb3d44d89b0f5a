import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { AssessmentRepository } from './assessment.repository';

@Projection()
export class AssessmentProjection implements Projection {
  readonly name = 'assessments';
  readonly version = 2;
  readonly tables = ['progress.assessments'];

  constructor(private readonly repository: AssessmentRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.assessment-completed.v1': ({ data, time }) =>
      this.repository.create({ ...data, completedAt: time }),
  };
}
