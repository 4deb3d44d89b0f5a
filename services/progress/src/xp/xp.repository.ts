import type { Paging, XpEntry } from '@academy/contracts';
import { Database, getMonday } from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface Balance {
  xp: number;
  gems: number;
}

/** A score's period is this, or a week's Monday. */
export const ALL_TIME = 'all-time';

/**
 * `score_counts` says how many learners have each score, so that a rank needs no count of learners.
 * Only the service's consumer gives XP, so no two transactions write to it at once.
 */
const ADD_ENTRIES = `
  with entries as (
    select learner_id, week, entry
    from jsonb_to_recordset($1) as row (learner_id uuid, week text, entry jsonb)
  ), entered as (
    insert into progress.ledger (learner_id, key, entry)
    select learner_id, entry->>'key', entry from entries
  ), gains as (
    select period, learner_id, sum((entry->'xp')::int) as xp, sum((entry->'gems')::int) as gems
    from entries, unnest(array['${ALL_TIME}', week]) as period
    group by period, learner_id
  ), scored as (
    insert into progress.scores as known (period, learner_id, xp, gems)
    select period, learner_id, xp, gems from gains
    on conflict (period, learner_id) do update
      set xp = known.xp + excluded.xp, gems = known.gems + excluded.gems
    returning period, learner_id, xp
  ), changes as (
    select period, move.xp, sum(change) as change
    from scored join gains using (period, learner_id),
      lateral (values (scored.xp - gains.xp, -1), (scored.xp, 1)) as move (xp, change)
    where move.xp > 0
    group by 1, 2 having sum(change) <> 0
  )
  merge into progress.score_counts as known
  using changes on (known.period, known.xp) = (changes.period, changes.xp)
  when matched and learners + change = 0 then delete
  when matched then update set learners = learners + change
  when not matched then insert (period, xp, learners) values (period, xp, change)`;

/** What learners have earned and spent, in XP and gems. */
@Injectable()
export class XpRepository {
  constructor(private readonly db: Database) {}

  /** Also adds them to each learner's scores, for their week and for all time. */
  async addEntries(entries: (XpEntry & { learnerId: string })[]): Promise<void> {
    const rows = entries.map(({ learnerId, ...entry }) => ({
      learner_id: learnerId,
      week: getMonday(entry.day),
      entry,
    }));
    await this.db.query(ADD_ENTRIES, [JSON.stringify(rows)]);
  }

  async getBalances(learnerIds: string[]): Promise<Map<string, Balance>> {
    const rows = await this.db.query<Balance & { id: string }>(
      `select learner_id as id, xp, gems from progress.scores
       where period = $1 and learner_id = any($2)`,
      [ALL_TIME, learnerIds],
    );
    return new Map(rows.map(({ id, ...balance }) => [id, balance]));
  }

  async getBalance(learnerId: string): Promise<Balance> {
    return (await this.getBalances([learnerId])).get(learnerId) ?? { xp: 0, gems: 0 };
  }

  /** A learner's entries from this day on. */
  async listSince(learnerId: string, day: string): Promise<XpEntry[]> {
    const rows = await this.db.query<{ entry: XpEntry }>(
      "select entry from progress.ledger where learner_id = $1 and entry->>'day' >= $2",
      [learnerId, day],
    );
    return rows.map(({ entry }) => entry);
  }

  /** Oldest first. */
  async listByLearner(learnerId: string): Promise<XpEntry[]> {
    const rows = await this.db.query<{ entry: XpEntry }>(
      "select entry from progress.ledger where learner_id = $1 order by entry->>'at'",
      [learnerId],
    );
    return rows.map(({ entry }) => entry);
  }

  /** Newest first. */
  async getPage(learnerId: string, { limit, offset }: Paging) {
    const rows = await this.db.query<{ entry: XpEntry }>(
      `select entry from progress.ledger where learner_id = $1
       order by entry->>'at' desc, key limit $2 offset $3`,
      [learnerId, limit, offset],
    );
    const [all] = await this.db.query<{ total: number }>(
      'select count(*)::int as total from progress.ledger where learner_id = $1',
      [learnerId],
    );
    return { entries: rows.map(({ entry }) => entry), total: all?.total ?? 0 };
  }
}
