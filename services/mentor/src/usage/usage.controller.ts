import type { CallRequest, MentorCounts } from '@academy/contracts';
import { addDays, HandleCall, Clock, Database, localDay, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';

/** The row of the whole period has no day. */
const COUNTS = `
  select to_char(date, 'YYYY-MM-DD') as day,
    count(id)::int as questions,
    count(distinct learner_id)::int as learners,
    count(*) filter (where is_gap)::int as unanswered,
    count(*) filter (where source = 'model')::int as "modelCalls",
    count(*) filter (where outcome = 'failed')::int as "modelFailures",
    count(fallback)::int as limited,
    coalesce(sum(prompt_tokens), 0)::float8 as "promptTokens",
    coalesce(sum(completion_tokens), 0)::float8 as "completionTokens",
    count(*) filter (where rating = 'up')::int as "thumbsUp",
    count(*) filter (where rating = 'down')::int as "thumbsDown"
  from generate_series($1::timestamp, $2::timestamp, '1 day') as date
  left join mentor.exchanges on asked_at >= $1::timestamp at time zone 'UTC'
    and date_trunc('day', asked_at at time zone 'UTC') = date
  group by rollup (date) order by date nulls first`;

type Row = MentorCounts & { day: string };

@Controller()
export class UsageController {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  @HandleCall('mentor.usage')
  async usage({ input }: CallRequest<'mentor.usage'>) {
    const today = localDay(this.clock.now(), 'UTC');
    const rows = await this.db.query<Row>(COUNTS, [addDays(today, 1 - input.days), today]);
    const [{ day, ...totals }, ...days] = rows as [Row, ...Row[]];

    const { LLM_MODEL, LLM_LEARNER_DAILY_LIMIT, LLM_ACADEMY_DAILY_LIMIT } = this.settings;
    return {
      model: LLM_MODEL ?? null,
      dailyLimits: { learner: LLM_LEARNER_DAILY_LIMIT, academy: LLM_ACADEMY_DAILY_LIMIT },
      totals,
      days,
    };
  }
}
