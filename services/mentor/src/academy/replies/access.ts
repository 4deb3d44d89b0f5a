import type { AcademyFacts } from '@academy/contracts';
import { paragraphs, pluralise } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';
import { writeToUs } from './contact';
import { explainOrder } from './locks';
import { describeOrder } from './order-status';
import { describeOffer } from './price';
import { describeStanding, findStanding } from './standing';
import { BILLING, cannotLookUp, sentences } from './wording';

export function describeAccess(questionContext: QuestionContext, facts: AcademyFacts): string {
  const standing = findStanding(questionContext, facts);
  if (standing.kind === 'none') return describeLackOfAccess(questionContext, facts);

  return paragraphs(
    `${describeStanding(standing, facts)} ${BILLING} shows what you have.`,
    explainOrder(questionContext) ??
      `All of its ${questionContext.link('modules', '/courses')} are open to you.`,
  );
}

function describeLackOfAccess(questionContext: QuestionContext, facts: AcademyFacts): string {
  const { course, modules } = questionContext;
  const { billing } = facts.records;
  const locked = modules.filter((module) => questionContext.isLocked(module)).length;
  const opening = `You do not have the full course${locked > 0 ? `, so ${locked} of its ${pluralise(modules.length, 'module')} ${locked === 1 ? 'is' : 'are'} locked` : ''}.`;
  if (!billing) return sentences(opening, cannotLookUp('your orders', BILLING));

  const order = billing.orders.find(({ courseIds }) => courseIds.includes(course.id));
  // Someone whose money is on its way, or in dispute, must not be asked to pay again.
  if (order && ['processing', 'awaiting_funds', 'mismatched', 'disputed'].includes(order.status)) {
    return sentences(opening, describeOrder(order), `You can follow it in ${BILLING}.`);
  }
  if (order?.status === 'paid' && order.refundPending === 0) {
    const remedy =
      order.seats > 1 || order.teamId
        ? 'Its seats are given out on the [team page](/team), and you hold none.'
        : `It no longer opens the course, as ${BILLING} shows. To ask why, ${writeToUs(facts)}.`;
    return sentences(opening, describeOrder(order), remedy);
  }
  return paragraphs(
    sentences(
      opening,
      order && `${describeOrder(order)} Your progress is kept.`,
      !order && 'If you paid with another e-mail address, open the link that was mailed there.',
    ),
    describeOffer(questionContext, facts),
  );
}

export function describeRenewal(questionContext: QuestionContext, facts: AcademyFacts): string {
  const canRefund = facts.records.billing?.orders.some(
    ({ courseIds, refundableUntil }) =>
      refundableUntil && courseIds.includes(questionContext.course.id),
  );
  return paragraphs(
    'There is no subscription to cancel. Whatever the academy sells is paid for once, and you are never charged again.',
    sentences(
      describeStanding(findStanding(questionContext, facts), facts),
      canRefund
        ? `If you want your money back, you can still ask for a refund in ${BILLING}.`
        : `${BILLING} shows what you have.`,
    ),
  );
}
