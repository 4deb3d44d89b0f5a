import { type AcademyFacts, formatMoney } from '@academy/contracts';
import { paragraphs, pluralise } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';
import { findProduct, linkToProduct } from './price';
import { describeStanding, findStanding } from './standing';
import { BILLING, cannotLookUp } from './wording';

const TEAM_PAGE = '[team page](/team)';

export function describeTeam(questionContext: QuestionContext, facts: AcademyFacts): string {
  const { teams, products } = facts.records;
  if (!teams || !products) return cannotLookUp('your team', `the ${TEAM_PAGE}`);

  if (teams.length > 0) {
    const sum = (key: keyof (typeof teams)[number]) =>
      teams.reduce((total, team) => total + team[key], 0);
    const free = sum('seats') - sum('taken') - sum('invited');
    return `You manage ${pluralise(sum('seats'), 'seat')}: ${sum('taken')} taken, ${sum('invited')} offered and ${free} free. On the ${TEAM_PAGE} you can invite someone, free a seat, add seats and follow each member's progress.`;
  }

  const standing = findStanding(questionContext, facts);
  if (standing.kind === 'seat') {
    return `${describeStanding(standing, facts)} The manager gives out the seats, and can see your name, e-mail address and progress. ${BILLING} says who that is.`;
  }
  const { course } = questionContext;
  if (standing.kind === 'open' || course.access === 'free') {
    return `This course needs no seats. Each of your colleagues can register and take ${questionContext.link('its modules', '/courses')} free of charge.`;
  }

  const product = findProduct(facts);
  if (!product) {
    return `Seats for this course are not on sale at the moment, as the ${questionContext.link('pricing page', '/pricing')} says.`;
  }
  return paragraphs(
    `Each person needs a seat of their own, which costs ${formatMoney(product.price, product.currency)}. You can buy up to ${product.maxSeats} in one order, on the ${linkToProduct(questionContext, product)}.`,
    'You then invite each person by e-mail or with a link, and can follow their progress.',
  );
}
