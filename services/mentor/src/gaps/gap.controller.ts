import { notFound, type CallRequest, type Gap } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { streamOf } from '../exchanges/exchange.decider';

const GAPS = `
  select (array_agg(id order by asked_at desc))[1] as id,
    (array_agg(question order by asked_at desc))[1] as question,
    count(*) filter (where is_gap)::int as unanswered,
    count(*) filter (where not is_gap)::int as unhelpful,
    count(distinct gaps.learner_id)::int as learners,
    max(asked_at) as "lastAskedAt"
  from mentor.gaps join mentor.exchanges using (id) group by subject
  order by learners desc, count(*) desc, "lastAskedAt" desc, subject limit $1 offset $2`;

@Controller()
export class GapsController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
  ) {}

  @HandleCall('mentor.gaps')
  async list({ input: { limit, offset } }: CallRequest<'mentor.gaps'>) {
    const [count] = await this.db.query<{ total: number }>(
      'select count(distinct subject)::int as total from mentor.gaps',
    );
    return { gaps: await this.db.query<Gap>(GAPS, [limit, offset]), total: count?.total ?? 0 };
  }

  /** Takes the questions that are grouped with it too. */
  @HandleCall('mentor.dismiss-gap')
  dismiss(request: CallRequest<'mentor.dismiss-gap'>) {
    const { id } = request.input;
    return this.db.transaction(async () => {
      const [gap] = await this.db.query<{ learner_id: string; subject: string }>(
        'select learner_id, subject from mentor.gaps where id = $1',
        [id],
      );
      if (!gap) throw notFound('Gap');
      await this.store.execute(streamOf(id, gap.learner_id), { type: 'dismiss-gap' }, request);
      await this.db.query('delete from mentor.gaps where subject = $1', [gap.subject]);
    });
  }
}
