import { conflict, notFound, unauthorized, type Actor } from '@academy/contracts';
import { Clock, Database, LiveUpdates, learnerDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Kinds } from './outcome.view';

type Kind = keyof Kinds;
type Fields<K extends Kind> = Omit<Kinds[K], 'id' | 'day' | 'createdAt'>;

export const UNVERIFIED = { verificationStatus: 'self_reported' } as const;

const MOST_OF_A_KIND = 500;
const RECORD = `fields || jsonb_build_object('id', id, 'day', day, 'createdAt',
  to_char(created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')) as record`;

/** A learner's metrics and ROI records. They are business figures, and so are in no event. */
@Injectable()
export class Outcomes {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  /** Those that were changed last come first. */
  async all<K extends Kind>(kind: K, learnerId: string): Promise<Kinds[K][]> {
    const rows = await this.db.query<{ record: Kinds[K] }>(
      `select ${RECORD} from progress.outcomes where learner_id = $1 and kind = $2
       order by day desc, position desc`,
      [learnerId, kind],
    );
    return rows.map(({ record }) => record);
  }

  add<K extends Kind>(kind: K, fields: Fields<K>, actor: Actor): Promise<Kinds[K]> {
    return this.db.transaction(async () => {
      await this.db.lock(actor.id);
      const tombstone = 'select from progress.erased where learner_id = $1';
      if ((await this.db.query(tombstone, [actor.id])).length > 0) throw unauthorized();
      if ((await this.all(kind, actor.id)).length >= MOST_OF_A_KIND) {
        throw conflict('too_many_records', `You can keep ${MOST_OF_A_KIND}. Delete one first.`);
      }
      return this.write(
        'insert into progress.outcomes values ($1, $2, $3, $4, $5, $6)',
        [randomUUID(), actor.id, kind],
        [fields, this.today(actor), this.clock.now()],
      );
    });
  }

  /** A real change also takes back a verification. Saving it as it is does nothing. */
  change<K extends Kind>(kind: K, id: string, changes: Partial<Fields<K>>, actor: Actor) {
    return this.write<K>(
      `update progress.outcomes set
         fields = case when fields || $4 = fields then fields else fields || $4 || $6 end,
         day = case when fields || $4 = fields then day else $5 end
       where id = $1 and learner_id = $2 and kind = $3`,
      [id, actor.id, kind],
      [changes, this.today(actor), kind === 'metric' ? UNVERIFIED : {}],
    );
  }

  /** Leaves its day alone, as the learner has changed nothing. */
  setStatus(id: string, learnerId: string, verificationStatus: string) {
    return this.write<'metric'>(
      `update progress.outcomes set fields = fields || $4
       where id = $1 and learner_id = $2 and kind = $3`,
      [id, learnerId, 'metric'],
      [{ verificationStatus }],
    );
  }

  async delete(kind: Kind, id: string, actor: Actor): Promise<void> {
    await this.write(
      'delete from progress.outcomes where id = $1 and learner_id = $2 and kind = $3',
      [id, actor.id, kind],
    );
  }

  async ownerOf(id: string): Promise<string> {
    const [row] = await this.db.query<{ learnerId: string }>(
      'select learner_id as "learnerId" from progress.outcomes where id = $1',
      [id],
    );
    if (!row) throw notFound('Record');
    return row.learnerId;
  }

  async eraseAll(learnerId: string): Promise<void> {
    await this.db.lock(learnerId);
    await this.db.query('delete from progress.outcomes where learner_id = $1', [learnerId]);
  }

  private today(actor: Actor): string {
    return learnerDay(this.clock.now(), actor);
  }

  /** Someone else's record and one that does not exist get the same answer. */
  private async write<K extends Kind>(
    statement: string,
    which: [id: string, learnerId: string, kind: K],
    values: unknown[] = [],
  ): Promise<Kinds[K]> {
    const [row] = await this.db.query<{ record: Kinds[K] }>(`${statement} returning ${RECORD}`, [
      ...which,
      ...values,
    ]);
    if (!row) throw notFound('Record');
    this.live.tell(which[1], { type: 'outcomes' });
    return row.record;
  }
}
