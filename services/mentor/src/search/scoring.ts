import { OTHER_SUBJECTS } from './other-subjects';
import type { Query, Term } from './query';
import { combineCounts, TermCounter, termShare, type TermCounts } from './term-counts';

// The constants were fitted to evaluation/tuning.yaml. `npm run eval:mentor` scores a change.

/** A lesson's own terms, and those of its whole module. */
export interface Scope {
  own: TermCounts;
  module: TermCounts;
}

/** Keeps a term that the course uses once from outweighing all the others. */
const RARITY_FLOOR = 3e-5;
const PAIR_WORTH = 0.3;

const sum = <Item>(items: Item[], of: (item: Item) => number) =>
  items.reduce((total, item) => total + of(item), 0);

/** How much likelier the question's terms are in this text than in the course as a whole. */
export function relevance(
  { terms, pairs }: Query,
  ...texts: [TermCounts, ...TermCounts[]]
): number {
  const ofTerm = ({ term, weight, inCourse }: Term) =>
    weight * Math.log1p(sum(texts, (text) => termShare(text, term)) / (inCourse + RARITY_FLOOR));
  return sum(terms, ofTerm) + PAIR_WORTH * sum(pairs, (pair) => Math.log1p(texts[0].count(pair)));
}

/** How much of what the question says, rare words counting for more, is found where `has` looks. */
export function shareFound(terms: Term[], has: (term: string) => number): number {
  const rarity = ({ inEnglish }: Term) => -Math.log(inEnglish);
  return sum(terms, (each) => rarity(each) * has(each.term)) / (sum(terms, rarity) || 1);
}

let otherSubjects: Scope[] | undefined;

function indexOtherSubjects(): Scope[] {
  const counters = Object.entries(OTHER_SUBJECTS).map(([name, phrases]) =>
    new TermCounter().add(`${name} ${phrases}`),
  );
  const all = combineCounts(counters);
  return counters.map((own) => ({ own, module: all }));
}

/** How much more the question sounds like the nearest of these than like everyday talk. */
function scoreSimilarity(terms: Term[], scopes: Scope[]): number {
  const to = ({ own, module }: Scope) =>
    sum(terms, ({ term, inEnglish }) =>
      Math.log(0.6 + (0.3 * termShare(own, term) + 0.1 * termShare(module, term)) / inEnglish),
    );
  return Math.max(...scopes.map(to));
}

/** Log-odds that the lessons, best first, cover a question: a logistic regression on four signs. */
export function coverage({ terms, pairs }: Query, lessons: Scope[], course: TermCounts): number {
  const [best] = lessons;
  if (!best) return -Infinity;

  // It puts words side by side as the course does.
  const phrasing = pairs.filter((pair) => course.count(pair) > 0).length / (pairs.length + 1);
  // The best lesson dwells on its words, and does not only mention them.
  const depth = shareFound(terms, (term) => best.own.count(term) / (best.own.count(term) + 2));
  otherSubjects ??= indexOtherSubjects();
  const offTopic = scoreSimilarity(terms, otherSubjects);

  return (
    0.58 * scoreSimilarity(terms, lessons) - 0.67 * offTopic + 3.9 * phrasing + 4.6 * depth - 3.8
  );
}
