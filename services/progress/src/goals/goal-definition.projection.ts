import type { DefinitionEvent, GoalKind, RecordedEvent } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

const save =
  (kind: GoalKind) =>
  ({ data, time }: RecordedEvent<DefinitionEvent>, db: Database) =>
    db.query(
      `insert into progress.pursuit_definitions values ($1, $2, $3, $4)
       on conflict (kind, id) do update set definition = $3`,
      [kind, data.id, data, time],
    );

export const definitionRows: Projection = {
  name: 'pursuit_definitions',
  version: 1,
  tables: ['progress.pursuit_definitions'],
  on: {
    'academy.progress.quest-created.v1': save('quest'),
    'academy.progress.quest-edited.v1': save('quest'),
    'academy.progress.quest-retired.v1': save('quest'),
    'academy.progress.quest-restored.v1': save('quest'),
    'academy.progress.challenge-created.v1': save('challenge'),
    'academy.progress.challenge-edited.v1': save('challenge'),
    'academy.progress.challenge-retired.v1': save('challenge'),
    'academy.progress.challenge-restored.v1': save('challenge'),
  } satisfies Record<DefinitionEvent['type'], unknown>,
};
