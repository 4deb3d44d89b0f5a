import {
  type Gap,
  type InputOf,
  notFound,
  type RequestContext,
  requireCoursePermitted,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { exchangeStream } from '../exchanges/exchange.decider';
import { withoutPlaceholders } from '../privacy/anonymise';
import { toTerms } from '../search/words';
import { GapRepository } from './gap.repository';

/** Questions that use the same terms, in any order, have the same subject. */
function toSubject(question: string): string {
  const terms = new Set(toTerms(withoutPlaceholders(question)));
  return [...terms].sort().join(' ') || question;
}

/** Questions that found no answer, or a poor one. They outlast the conversation that they were in. */
@Injectable()
export class GapService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly gaps: GapRepository,
  ) {}

  async list({
    permitted,
    limit,
    offset,
  }: InputOf<'mentor.gaps'>): Promise<{ gaps: Gap[]; total: number }> {
    const total = await this.gaps.countSubjects(permitted);
    return { gaps: await this.gaps.listGroupedBySubject(permitted, limit, offset), total };
  }

  /** Admins will see the question, so it must be anonymised. */
  add(exchangeId: string, learnerId: string, question: string): Promise<void> {
    return this.gaps.create({ id: exchangeId, learnerId, question, subject: toSubject(question) });
  }

  remove(exchangeId: string): Promise<void> {
    return this.gaps.deleteByIds([exchangeId]);
  }

  /** Removes the questions that are grouped with it too. */
  dismiss(
    { id, permitted }: InputOf<'mentor.dismiss-gap'>,
    context: RequestContext,
  ): Promise<void> {
    return this.db.transaction(async () => {
      const gap = await this.gaps.findById(id);
      if (!gap) throw notFound('Gap');
      requireCoursePermitted(gap.courseId, permitted);
      await this.store.execute(exchangeStream(id, gap.learnerId), { type: 'dismiss-gap' }, context);
      await this.gaps.deleteBySubject(gap.subject, gap.courseId);
    });
  }
}
