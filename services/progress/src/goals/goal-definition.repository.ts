import type { GoalDefinition, GoalKind } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { findShippedGoal, SHIPPED_GOALS } from './shipped-goals';

@Injectable()
export class GoalDefinitionRepository {
  constructor(private readonly db: Database) {}

  /** The shipped ones, then the academy's own, oldest first. An edit changes nobody's place. */
  async list<Kind extends GoalKind>(kind: Kind): Promise<GoalDefinition<Kind>[]> {
    const rows = await this.db.query<{ definition: GoalDefinition<Kind> }>(
      'select definition from progress.pursuit_definitions where kind = $1 order by created_at, id',
      [kind],
    );
    const saved = rows.map(({ definition }) => definition);
    return [
      ...SHIPPED_GOALS[kind].map((shipped) => saved.find(({ id }) => id === shipped.id) ?? shipped),
      ...saved.filter(({ id }) => !findShippedGoal(kind, id)),
    ];
  }

  async save(kind: GoalKind, definition: GoalDefinition<GoalKind>, time: string): Promise<void> {
    await this.db.query(
      `insert into progress.pursuit_definitions (kind, id, definition, created_at)
       values ($1, $2, $3, $4)
       on conflict (kind, id) do update set definition = excluded.definition`,
      [kind, definition.id, definition, time],
    );
  }
}
