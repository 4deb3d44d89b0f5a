import type { CallRequest, LeaderboardRanks } from '@academy/contracts';
import { HandleCall, Clock, Database, learnerDay, mondayOf } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ALL_TIME } from '../xp/xp.projection';

const RIVALS = `progress.scores where period = $1 and xp > 0
  and not exists (select from progress.off_leaderboard off where off.learner_id = scores.learner_id)
  and not exists (select from progress.erased where erased.learner_id = scores.learner_id)`;

const TOP = `
  select learner_id as "learnerId", xp, (rank() over (order by xp desc))::int as rank
  from (select learner_id, xp from ${RIVALS} order by xp desc, learner_id limit 50) as top
  order by xp desc, learner_id`;

const AHEAD = `
  select coalesce(sum(learners), 0) from progress.score_counts where period = $1 and xp > own`;

/** A lookup for each hidden learner, as those are far fewer than the scores. */
const HIDDEN_AHEAD = `
  select count(*) from (table progress.off_leaderboard union table progress.erased) as hidden
  where (select xp from progress.scores where period = $1 and learner_id = hidden.learner_id) > own`;

const ME = `
  select own as xp, visible,
    case when visible and own > 0 then (1 + (${AHEAD}) - (${HIDDEN_AHEAD}))::int end as rank
  from (
    select coalesce((select xp from progress.scores where period = $1 and learner_id = $2), 0) as own,
      not exists (select from progress.off_leaderboard where learner_id = $2) as visible
    offset 0
  ) as me`;

@Controller()
export class LeaderboardController {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Everyone's week is by their own calendar, so it is equally long for all. */
  @HandleCall('progress.leaderboard')
  async standings({ actor, input }: CallRequest<'progress.leaderboard'>) {
    const week = mondayOf(learnerDay(this.clock.now(), actor));
    const period = input.period === 'weekly' ? week : ALL_TIME;

    const top = await this.db.query<LeaderboardRanks['top'][number]>(TOP, [period]);
    const [me] = await this.db.query<LeaderboardRanks['me']>(ME, [period, actor.id]);
    return { top, me: me ?? { rank: null, xp: 0, visible: true } };
  }

  @HandleCall('progress.set-visibility')
  async setVisibility({ actor, input }: CallRequest<'progress.set-visibility'>) {
    await this.db.query(
      input.visible
        ? 'delete from progress.off_leaderboard where learner_id = $1'
        : 'insert into progress.off_leaderboard values ($1) on conflict do nothing',
      [actor.id],
    );
  }
}
