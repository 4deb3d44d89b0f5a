import type { DefinitionEvent, GoalKind, RecordedEvent } from '@academy/contracts';
import { Projection } from '@academy/event-sourcing';
import { GoalDefinitionRepository } from './goal-definition.repository';

@Projection()
export class GoalDefinitionProjection implements Projection {
  readonly name = 'pursuit_definitions';
  readonly version = 2;
  readonly tables = ['progress.pursuit_definitions'];

  constructor(private readonly repository: GoalDefinitionRepository) {}

  readonly on = {
    'academy.progress.quest-created.v1': this.saveAs('quest'),
    'academy.progress.quest-edited.v1': this.saveAs('quest'),
    'academy.progress.quest-retired.v1': this.saveAs('quest'),
    'academy.progress.quest-restored.v1': this.saveAs('quest'),
    'academy.progress.challenge-created.v1': this.saveAs('challenge'),
    'academy.progress.challenge-edited.v1': this.saveAs('challenge'),
    'academy.progress.challenge-retired.v1': this.saveAs('challenge'),
    'academy.progress.challenge-restored.v1': this.saveAs('challenge'),
  } satisfies Record<DefinitionEvent['type'], unknown>;

  private saveAs(kind: GoalKind) {
    return ({ data, time }: RecordedEvent<DefinitionEvent>) =>
      this.repository.save(kind, data, time);
  }
}
