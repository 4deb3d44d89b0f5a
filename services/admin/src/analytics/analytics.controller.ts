import {
  toMajor,
  type AcademyReport,
  type CallRequest,
  type DropOff,
  type Funnel,
  type QuestionCount,
  type RevenueReport,
} from '@academy/contracts';
import { addDays, HandleCall, Clock, Database, localDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { netOf, type Sums } from './revenue-sums';

// Each takes the period's first day. They read daily sums, never a row for each learner.

const REVENUE = `
  select currency, mode, sum(orders)::int as orders, sum(gross)::float8 as gross,
    sum(refunded)::float8 as refunded, sum(disputed)::float8 as disputed,
    json_object_agg(day, gross - refunded - disputed) as nets
  from admin.takings where day >= $1 group by currency, mode order by mode, currency`;

const FUNNEL = `
  select coalesce(sum(learners), 0)::int as "signedUp",
    coalesce(sum(learners) filter (where modules && $2), 0)::int as previewed,
    coalesce(sum(learners) filter (where purchased), 0)::int as purchased,
    coalesce(sum(learners) filter (where completed), 0)::int as completed
  from admin.cohorts where registered_on >= $1`;

const ACTIVE = `
  select coalesce(sum(last_seen), 0)::int as total,
    coalesce(json_object_agg(day, learners), '{}') as counts
  from admin.active_counts where day >= $1`;

const DROP_OFF = `
  select module_id as "moduleId", started, json_object_agg(section_id, learners) as sections
  from (
    select module_id, section_id, sum(learners) as learners from admin.section_counts
    where started_on >= $1 group by 1, 2
  ) as sections join (
    select module_id, sum(learners)::int as started from admin.start_counts
    where day >= $1 group by 1
  ) as starts using (module_id)
  group by module_id, started order by module_id`;

/** A share of fewer than five answers says little, so those come last. */
const MISSED = `
  select module_id as "moduleId", question_id as "questionId",
    sum(asked)::int as asked, sum(missed)::int as missed
  from admin.question_counts where day >= $1 and module_id = any($2)
  group by 1, 2 having sum(missed) > 0
  order by sum(asked) >= 5 desc, sum(missed)::float8 / sum(asked) desc, 3 desc, 1, 2 limit 100`;

type ByDay = Partial<Record<string, number>>;
type RevenueRow = Sums & Pick<RevenueReport, 'currency' | 'mode'> & { nets: ByDay };

@Controller()
export class AnalyticsController {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  @HandleCall('admin.report')
  async report({ input }: CallRequest<'admin.report'>): Promise<AcademyReport> {
    const first = this.firstOf(input.days);
    const days = Array.from({ length: input.days }, (_, index) => addDays(first, index));

    const revenue = await this.db.query<RevenueRow>(REVENUE, [first]);
    const [funnel] = await this.db.query<Funnel>(FUNNEL, [first, input.previewModuleIds]);
    const [active] = await this.db.query<{ total: number; counts: ByDay }>(ACTIVE, [first]);
    if (!funnel || !active) throw new Error('A sum over no rows still has a row');

    return {
      revenue: revenue.map((row) => revenueOf(row, days)),
      funnel,
      active: {
        total: active.total,
        days: days.map((day) => ({ day, learners: active.counts[day] ?? 0 })),
      },
      dropOff: await this.db.query<DropOff>(DROP_OFF, [first]),
    };
  }

  @HandleCall('admin.missed-questions')
  missed({ input }: CallRequest<'admin.missed-questions'>) {
    return this.db.query<QuestionCount>(MISSED, [this.firstOf(input.days), input.moduleIds]);
  }

  private firstOf(days: number): string {
    return addDays(localDay(this.clock.now(), 'UTC'), 1 - days);
  }
}

function revenueOf({ currency, mode, nets, ...sums }: RevenueRow, days: string[]): RevenueReport {
  const major = (minor: number) => toMajor(minor, currency);
  return {
    currency,
    mode,
    totals: {
      orders: sums.orders,
      gross: major(sums.gross),
      refunded: major(sums.refunded),
      disputed: major(sums.disputed),
      net: major(netOf(sums)),
    },
    days: days.map((day) => ({ day, net: major(nets[day] ?? 0) })),
  };
}
