import type { ImpactMetric } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { OutcomeByKind } from './outcome.view';

export type OutcomeKind = keyof OutcomeByKind;

export type OutcomeFields<Kind extends OutcomeKind> = Omit<
  OutcomeByKind[Kind],
  'id' | 'day' | 'createdAt'
>;

/** With the learner's id, so that nobody reaches someone else's record. */
export interface OutcomeKey<Kind extends OutcomeKind> {
  id: string;
  learnerId: string;
  kind: Kind;
}

interface OutcomeUpdate<Kind extends OutcomeKind> {
  changes: Partial<OutcomeFields<Kind>>;
  /** These two are saved only if `changes` differs from what is stored. */
  resets: Partial<OutcomeFields<Kind>>;
  day: string;
}

const RECORD = `fields || jsonb_build_object('id', id, 'day', day, 'createdAt',
  to_char(created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')) as record`;

@Injectable()
export class OutcomeRepository {
  constructor(private readonly db: Database) {}

  /** Those that were changed last come first. */
  async listByLearner<Kind extends OutcomeKind>(
    learnerId: string,
    kind: Kind,
  ): Promise<OutcomeByKind[Kind][]> {
    const rows = await this.db.query<{ record: OutcomeByKind[Kind] }>(
      `select ${RECORD} from progress.outcomes where learner_id = $1 and kind = $2
       order by day desc, position desc`,
      [learnerId, kind],
    );
    return rows.map(({ record }) => record);
  }

  async findLearnerId(id: string): Promise<string | undefined> {
    const [row] = await this.db.query<{ learnerId: string }>(
      'select learner_id as "learnerId" from progress.outcomes where id = $1',
      [id],
    );
    return row?.learnerId;
  }

  create<Kind extends OutcomeKind>(
    key: OutcomeKey<Kind>,
    fields: OutcomeFields<Kind>,
    day: string,
    createdAt: Date,
  ) {
    return this.writeOne(
      `insert into progress.outcomes (id, learner_id, kind, fields, day, created_at)
       values ($1, $2, $3, $4, $5, $6)`,
      key,
      [fields, day, createdAt],
    );
  }

  update<Kind extends OutcomeKind>(
    key: OutcomeKey<Kind>,
    { changes, resets, day }: OutcomeUpdate<Kind>,
  ) {
    return this.writeOne(
      `update progress.outcomes set
         fields = case when fields || $4 = fields then fields else fields || $4 || $5 end,
         day = case when fields || $4 = fields then day else $6 end
       where id = $1 and learner_id = $2 and kind = $3`,
      key,
      [changes, resets, day],
    );
  }

  /** Leaves its day alone, as the learner has changed nothing. */
  setVerificationStatus(
    key: OutcomeKey<'metric'>,
    verificationStatus: ImpactMetric['verificationStatus'],
  ) {
    return this.writeOne(
      `update progress.outcomes set fields = fields || $4
       where id = $1 and learner_id = $2 and kind = $3`,
      key,
      [{ verificationStatus }],
    );
  }

  delete<Kind extends OutcomeKind>(key: OutcomeKey<Kind>) {
    return this.writeOne(
      'delete from progress.outcomes where id = $1 and learner_id = $2 and kind = $3',
      key,
    );
  }

  /** Returns how many there were. */
  async deleteByIds(ids: string[]): Promise<number> {
    const rows = await this.db.query(
      'delete from progress.outcomes where id = any($1) returning id',
      [ids],
    );
    return rows.length;
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from progress.outcomes where learner_id = $1', [learnerId]);
  }

  /** The key is `$1` to `$3`. Returns the record that the statement touched, if there was one. */
  private async writeOne<Kind extends OutcomeKind>(
    statement: string,
    { id, learnerId, kind }: OutcomeKey<Kind>,
    values: unknown[] = [],
  ): Promise<OutcomeByKind[Kind] | undefined> {
    const [row] = await this.db.query<{ record: OutcomeByKind[Kind] }>(
      `${statement} returning ${RECORD}`,
      [id, learnerId, kind, ...values],
    );
    return row?.record;
  }
}
