import type { AcademyFacts, AcademyRecords, Order } from '@academy/contracts';
import { bullets, paragraphs, pluralise } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';
import { writeToUs } from './contact';
import { describeOrder, nameOrder } from './order-status';
import { findStanding } from './standing';
import { BILLING, cannotLookUp, formatMoment, sentences } from './wording';
import { findProduct } from './price';

const MAX_ORDERS = 3;
const NO_BILLING = cannotLookUp('your orders', BILLING);

/** Those of this course first, since a learner may ask one course's mentor about another's order. */
function pickOrders({ course }: QuestionContext, { orders }: AcademyRecords['billing']): Order[] {
  const isOfCourse = ({ courseIds }: Order) => Number(courseIds.includes(course.id));
  return orders.toSorted((a, b) => isOfCourse(b) - isOfCourse(a)).slice(0, MAX_ORDERS);
}

const list = (items: string[]) => (items.length > 1 ? bullets(items) : items[0]);

/** Why no order of theirs has this course. Undefined if one does. */
function explainNoOrder(questionContext: QuestionContext, facts: AcademyFacts) {
  const orders = facts.records.billing?.orders ?? [];
  if (orders.some(({ courseIds }) => courseIds.includes(questionContext.course.id))) {
    return undefined;
  }
  switch (findStanding(questionContext, facts).kind) {
    case 'seat':
      return 'You have this course through a team seat, so its receipt and any refund belong to whoever paid for the team.';
    case 'none':
      return 'This account has no order for this course. If you paid with another e-mail address, open the link that was mailed there.';
    default:
      return 'You have this course without paying for it, so it has no receipt and nothing to refund.';
  }
}

const isStillPaid = ({ status, amount, refunded, refundPending }: Order) =>
  status === 'paid' && refunded + refundPending < amount;

function describeGuarantee(order: Order, facts: AcademyFacts): string | false {
  if (order.refundableUntil) {
    return `You can get your money back until ${formatMoment(order.refundableUntil, facts)}.`;
  }
  if (isStillPaid(order)) {
    return `No money-back guarantee covers it now. To ask for a refund all the same, ${writeToUs(facts)}.`;
  }
  return order.status === 'refunded' && 'A bank can take several days to show a refund.';
}

/** The terms for someone who has yet to buy. A paid order keeps those of its own day. */
function describeTerms(questionContext: QuestionContext, facts: AcademyFacts): string | false {
  const product = findProduct(facts);
  if (!product || findStanding(questionContext, facts).kind !== 'none') return false;
  return product.guaranteeDays > 0
    ? `A purchase now comes with a money-back guarantee of ${pluralise(product.guaranteeDays, 'day')}.`
    : 'A purchase now comes with no money-back guarantee.';
}

export function describeRefund(questionContext: QuestionContext, facts: AcademyFacts): string {
  const { billing } = facts.records;
  if (!billing) return NO_BILLING;

  const orders = pickOrders(questionContext, billing);
  const noOrder = explainNoOrder(questionContext, facts);
  return paragraphs(
    noOrder && sentences(noOrder, describeTerms(questionContext, facts)),
    list(orders.map((order) => sentences(describeOrder(order), describeGuarantee(order, facts)))),
    orders.some(({ refundableUntil }) => refundableUntil)
      ? `Open ${BILLING} and press **Ask for a refund**. It needs no approval. A refund ends the access that the order gives, and your progress is kept.`
      : `See ${BILLING} for your orders, and the academy's [terms](/terms).`,
  );
}

export function describeReceipts(questionContext: QuestionContext, facts: AcademyFacts): string {
  const { billing } = facts.records;
  if (!billing) return NO_BILLING;

  const orders = pickOrders(questionContext, billing);
  const describe = (order: Order) =>
    order.receiptNumber
      ? `[Receipt ${order.receiptNumber}](/receipt/${order.id}) is for ${nameOrder(order)}.`
      : `${describeOrder(order)} It has no receipt.`;
  return paragraphs(
    explainNoOrder(questionContext, facts),
    list(orders.map(describe)),
    orders.some(({ receiptNumber }) => receiptNumber)
      ? `You can print a receipt or save it as a PDF. To add a company, an address or a VAT number, press **Edit billing details** in ${BILLING}, which has all your orders.`
      : `The receipt of each paid order appears in ${BILLING}.`,
  );
}

export function describePayments(questionContext: QuestionContext, facts: AcademyFacts): string {
  const { billing } = facts.records;
  if (!billing) return NO_BILLING;

  return paragraphs(
    explainNoOrder(questionContext, facts),
    list(pickOrders(questionContext, billing).map(describeOrder)),
    `${BILLING} has all your orders. If your bank shows something else, ${writeToUs(facts)}.`,
  );
}
