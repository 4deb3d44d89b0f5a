import { type AcademyFacts, formatMoney, type Product } from '@academy/contracts';
import { escapeMarkdown, paragraphs, pluralise } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';
import { describeStanding, findStanding } from './standing';
import { BILLING, cannotLookUp, sentences } from './wording';

/** The course's own product, or else the first bundle that has it. */
export const findProduct = ({ records }: AcademyFacts) =>
  records.products?.find(({ forSale }) => forSale);

export const linkToProduct = (questionContext: QuestionContext, { kind, id }: Product) =>
  kind === 'course'
    ? questionContext.link('pricing page', '/pricing')
    : `[pricing page](/pricing?product=${id})`;

/** How the course is sold to someone who does not have it. */
export function describeOffer(questionContext: QuestionContext, facts: AcademyFacts): string {
  const pricing = questionContext.link('pricing page', '/pricing');
  if (!facts.records.products) return cannotLookUp('the price', `the ${pricing}`);
  const product = findProduct(facts);
  if (!product) return `It is not on sale at the moment, as the ${pricing} says.`;

  const { kind, name, price, currency, guaranteeDays } = product;
  const cost = `costs ${formatMoney(price, currency)}, paid once, for lifetime access`;
  return sentences(
    kind === 'course'
      ? `The full course ${cost}.`
      : `It is sold in the bundle ${escapeMarkdown(name)}, which ${cost}.`,
    guaranteeDays > 0 && `There is a money-back guarantee of ${pluralise(guaranteeDays, 'day')}.`,
    `You can buy it, and enter a coupon code if you have one, on the ${linkToProduct(questionContext, product)}.`,
  );
}

export function describePrice(questionContext: QuestionContext, facts: AcademyFacts): string {
  const standing = findStanding(questionContext, facts);
  if (standing.kind === 'none') return describeOffer(questionContext, facts);

  const own = describeStanding(standing, facts);
  if (standing.endsAt) return paragraphs(own, describeOffer(questionContext, facts));
  const product = standing.kind !== 'free' && findProduct(facts);
  return sentences(
    own,
    product &&
      product.kind === 'course' &&
      `Its price today is ${formatMoney(product.price, product.currency)}.`,
    `${BILLING} shows what you have.`,
  );
}
