import type { EventOf, XpEntry } from '@academy/contracts';
import { inBatches } from '@academy/event-sourcing';
import { mondayOf } from '@academy/platform';

/** A score's period is this, or a week's Monday. */
export const ALL_TIME = 'all-time';

const EARNED = 'academy.progress.reward-earned.v1';
const SPENT = 'academy.progress.freeze-bought.v1';

/**
 * `score_counts` says how many learners have each score, so that a rank needs no count of learners.
 * Only the service's consumer gives XP, so no two transactions write to it at once.
 */
const ENTER = `
  with entries as (
    select * from jsonb_to_recordset($1) as row (learner_id uuid, week text, entry jsonb)
  ), entered as (
    insert into progress.ledger select learner_id, entry->>'key', entry from entries
  ), gains as (
    select period, learner_id, sum((entry->'xp')::int) as xp, sum((entry->'gems')::int) as gems
    from entries, unnest(array['${ALL_TIME}', week]) as period group by period, learner_id
  ), scored as (
    insert into progress.scores as known select * from gains
    on conflict (period, learner_id)
    do update set xp = known.xp + excluded.xp, gems = known.gems + excluded.gems
    returning *
  ), changes as (
    select period, move.xp, sum(change) as change
    from scored join gains using (period, learner_id),
      lateral (values (scored.xp - gains.xp, -1), (scored.xp, 1)) as move (xp, change)
    where move.xp > 0 group by 1, 2 having sum(change) <> 0
  )
  merge into progress.score_counts as known using changes
  on (known.period, known.xp) = (changes.period, changes.xp)
  when matched and learners + change = 0 then delete
  when matched then update set learners = learners + change
  when not matched then insert values (period, xp, change)`;

function entryOf(event: EventOf<typeof EARNED | typeof SPENT>): XpEntry & { learnerId: string } {
  if (event.type === EARNED) return event.data;

  const { learnerId, gems, day } = event.data;
  const key = `freeze:${event.streamversion}`;
  return { learnerId, key, kind: 'freeze', xp: 0, gems: -gems, day, at: event.time };
}

export const ledgerRows = inBatches({
  name: 'ledger',
  version: 1,
  tables: ['progress.ledger', 'progress.scores', 'progress.score_counts'],
  types: [EARNED, SPENT],
  apply(events, db) {
    const rows = events.map(entryOf).map(({ learnerId, ...entry }) => ({
      learner_id: learnerId,
      week: mondayOf(entry.day),
      entry,
    }));
    return db.query(ENTER, [JSON.stringify(rows)]);
  },
});
