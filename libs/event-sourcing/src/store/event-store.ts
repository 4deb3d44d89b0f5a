import {
  upcast,
  type ActionTaken,
  type DomainEvent,
  type RequestContext,
} from '@academy/contracts';
import type { Clock, Database } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import type { Stream } from './decider';
import { EVENT_COLUMNS, toRecordedEvent, type EventRow } from './event-row';
import { applyProjections } from '../features/apply-projections';
import type { AnyProjection } from '../features/projection';

export interface Task<State, Command, Event extends DomainEvent> {
  stream: Stream<State, Command, Event>;
  command: NoInfer<Command>;
  context: RequestContext;
}

/** Runs commands against one service's streams, and appends the events that they lead to. */
export class EventStore {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly features: { projections: AnyProjection[] },
    private readonly onCommit: () => void,
  ) {}

  /**
   * Locks the owner, loads, decides, appends, fills the outbox and projects, all in one
   * transaction. To change several streams together, open the transaction around the calls.
   */
  execute<State, Command, Event extends DomainEvent>(
    stream: Stream<State, Command, Event>,
    command: NoInfer<Command>,
    context: RequestContext,
  ): Promise<{ state: State; events: Event[] }> {
    const { decide, evolve } = stream.decider;

    return this.db.transaction(async () => {
      await this.db.lock(stream.owner);
      const { state, version } = await this.load(stream);
      const events = decide(command, state);

      await this.append(this.toRows(events, { stream, context }, version));
      if (events.length > 0) await this.recordAction(context, stream.name);
      return { state: events.reduce(evolve, state), events };
    });
  }

  /** The same for a reaction's batch, with one lock, one load and one append for all of it. */
  executeAll<State, Command, Event extends DomainEvent>(
    tasks: Task<State, Command, Event>[],
  ): Promise<Event[]> {
    if (tasks.length === 0) return Promise.resolve([]);

    return this.db.transaction(async () => {
      await this.db.lock(...tasks.map(({ stream }) => stream.owner));
      const stored = await this.db.query<Event & { stream: string }>(
        `select stream, type, data from ${this.db.schema}.events where stream = any($1)
         order by stream, version`,
        [tasks.map(({ stream }) => stream.name)],
      );

      const history = stored.map(upcast);
      const known = history.length;
      const rows = tasks.flatMap(({ stream, command, context }) => {
        const { initial, decide, evolve } = stream.decider;
        const past = history.filter((event) => event.stream === stream.name);
        const events = decide(command, past.reduce(evolve, initial));
        history.push(...events.map((event) => ({ ...event, stream: stream.name })));
        return this.toRows(events, { stream, context }, past.length);
      });
      await this.append(rows);
      const [first] = rows;
      const cause = tasks.find(({ stream }) => stream.name === first?.stream);
      if (cause) await this.recordAction(cause.context, cause.stream.name);
      return history.slice(known);
    });
  }

  /**
   * Logs the admin's action that a call is part of, if there is one. It has a stream of its own, so
   * it is logged once however many streams or transactions the request changes.
   */
  async recordAction(context: RequestContext, changedStream: string | null = null): Promise<void> {
    if (!context.action) return;

    const name = `admin-action-${context.requestId}`;
    const data: ActionTaken = { ...context.action, changedStream };
    const event = { type: `academy.${this.db.schema}.admin-acted.v1`, data };
    const rows = this.toRows([event], { stream: { name, owner: name }, context }, 0);
    await this.db.transaction(() => this.append(rows, 'on conflict do nothing'));
  }

  async load<State, Command, Event extends DomainEvent>({
    name,
    decider,
    lastEventOnly,
  }: Stream<State, Command, Event>): Promise<{ state: State; version: number }> {
    const rows = await this.db.query<Event & { version: number }>(
      `select version, type, data from ${this.db.schema}.events where stream = $1
       order by version ${lastEventOnly ? 'desc limit 1' : ''}`,
      [name],
    );
    return {
      state: rows.map(upcast).reduce(decider.evolve, decider.initial),
      version: rows.at(-1)?.version ?? 0,
    };
  }

  private toRows(
    events: DomainEvent[],
    { stream, context }: { stream: { name: string; owner: string }; context: RequestContext },
    after: number,
  ): EventRow[] {
    const time = this.clock.now();
    return events.map(({ type, data }, index) => ({
      id: randomUUID(),
      stream: stream.name,
      version: after + index + 1,
      type,
      key: stream.owner,
      data,
      time,
      actor_id: context.actor?.id ?? null,
      request_id: context.requestId,
    }));
  }

  private async append(
    rows: EventRow[],
    onConflict: '' | 'on conflict do nothing' = '',
  ): Promise<void> {
    if (rows.length === 0) return;

    const { schema } = this.db;
    const appended = await this.db.query(
      `with appended as (
         insert into ${schema}.events (${EVENT_COLUMNS})
         select ${EVENT_COLUMNS} from json_populate_recordset(null::${schema}.events, $1)
         ${onConflict} returning position
       )
       insert into ${schema}.outbox (position) select position from appended
       returning position`,
      [JSON.stringify(rows)],
    );
    if (appended.length === 0) return;

    await applyProjections(
      this.features.projections,
      rows.map((row) => toRecordedEvent(schema, row)),
    );
    this.db.afterCommit(this.onCommit);
  }
}
