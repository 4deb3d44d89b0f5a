import type { LeaderboardRanks } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LeaderboardOptOutEntity } from './leaderboard-opt-out.entity';

const TOP_SCORES = `
  select learner_id as "learnerId", xp, (rank() over (order by xp desc))::int as rank
  from (
    select learner_id, xp from progress.scores score
    where period = $1 and xp > 0
      and not exists (select from progress.off_leaderboard off where off.learner_id = score.learner_id)
      and not exists (select from progress.erased erased where erased.learner_id = score.learner_id)
    order by xp desc, learner_id limit 50
  ) as top
  order by xp desc, learner_id`;

const LEARNERS_AHEAD = `
  select coalesce(sum(learners), 0) from progress.score_counts where period = $1 and xp > own`;

/** A lookup for each hidden learner, as those are far fewer than the scores. */
const HIDDEN_LEARNERS_AHEAD = `
  select count(*) from (
    select learner_id from progress.off_leaderboard union select learner_id from progress.erased
  ) as hidden
  where (select xp from progress.scores where period = $1 and learner_id = hidden.learner_id) > own`;

/** `offset 0` keeps the planner from running the inner lookups again for each use. */
const OWN_RANK = `
  select own as xp, visible,
    case when visible and own > 0
      then (1 + (${LEARNERS_AHEAD}) - (${HIDDEN_LEARNERS_AHEAD}))::int
    end as rank
  from (
    select
      coalesce((select xp from progress.scores where period = $1 and learner_id = $2), 0) as own,
      not exists (select from progress.off_leaderboard where learner_id = $2) as visible
    offset 0
  ) as me`;

/** Ranks the scores that `XpProjection` keeps, without the learners who opted out or are erased. */
@Injectable()
export class LeaderboardRepository {
  constructor(private readonly db: Database) {}

  listTop(period: string): Promise<LeaderboardRanks['top']> {
    return this.db.query(TOP_SCORES, [period]);
  }

  async getRank(learnerId: string, period: string): Promise<LeaderboardRanks['me']> {
    const [rank] = await this.db.query<LeaderboardRanks['me']>(OWN_RANK, [period, learnerId]);
    return rank ?? { rank: null, xp: 0, visible: true };
  }

  isHidden(learnerId: string): Promise<boolean> {
    return this.db.repository(LeaderboardOptOutEntity).existsBy({ learnerId });
  }

  async hide(learnerIds: string[]): Promise<void> {
    await this.db.query(
      `insert into progress.off_leaderboard (learner_id) select unnest($1::uuid[])
       on conflict do nothing`,
      [learnerIds],
    );
  }

  async show(learnerId: string): Promise<void> {
    await this.db.repository(LeaderboardOptOutEntity).delete({ learnerId });
  }
}
