import {
  conflict,
  type RequestContext,
  type GoalDefinition,
  type GoalKind,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { definition, type DefinitionCommand } from './goal-definition.decider';
import { shipped, SHIPPED } from './shipped-goals';

const MOST_IN_USE = 50;

/** The academy's quests and challenges. Rewarding never reads them: a try holds its own terms. */
@Injectable()
export class Definitions {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly live: LiveUpdates,
  ) {}

  /** The shipped ones, then the academy's own, oldest first. An edit changes nobody's place. */
  async all<Kind extends GoalKind>(kind: Kind): Promise<GoalDefinition<Kind>[]> {
    const rows = await this.db.query<{ definition: GoalDefinition<Kind> }>(
      'select definition from progress.pursuit_definitions where kind = $1 order by created_at, id',
      [kind],
    );
    const saved = rows.map((row) => row.definition);
    return [
      ...SHIPPED[kind].map((original) => saved.find(({ id }) => id === original.id) ?? original),
      ...saved.filter(({ id }) => !shipped(kind, id)),
    ];
  }

  execute<Kind extends GoalKind>(
    { kind, id }: { kind: Kind; id: string },
    command: DefinitionCommand<Kind>,
    context: RequestContext,
  ): Promise<void> {
    // One owner for all of a kind, as the limit is a rule about them all.
    const stream = { name: `${kind}-${id}`, decider: definition(kind, id), owner: `${kind}s` };

    return this.db.transaction(async () => {
      const { events } = await this.store.execute(stream, command, context);
      if (events.length === 0) return;

      if ((await this.all(kind)).filter(({ retired }) => !retired).length > MOST_IN_USE) {
        throw conflict(
          'too_many',
          `At most ${MOST_IN_USE} ${kind}s can be in use. Retire one first.`,
        );
      }
      this.live.tell(null, { type: 'quests' });
    });
  }
}
