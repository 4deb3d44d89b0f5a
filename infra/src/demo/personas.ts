import { createHash } from 'node:crypto';

export const ADMIN_EMAIL = 'demo-admin@example.com';
export const COUPON = 'DEMO20';

export const padded = (number: number) => String(number).padStart(3, '0');
export const demoEmail = (number: number) => `demo-learner-${padded(number)}@example.com`;

export type Persona = 'regular' | 'finisher' | 'refunded' | 'previewer' | 'idler' | 'buyer';

/** The `regular` persona, whose sign-in is printed, is in the middle of the course and still at it. */
export const SHOWN_LEARNER = 1;

/** The leaderboard shows only first names, so those have the number. */
export const demoName = (number: number) => ({
  firstName: number === SHOWN_LEARNER ? 'Demo' : `Demo-${padded(number)}`,
  lastName: 'Learner',
});

/** Assigned in turn. The smallest demo has the first four, which fill every chart. */
// prettier-ignore
const PERSONAS: Persona[] = [
  'finisher', 'refunded', 'previewer', 'idler', 'buyer', 'previewer', 'previewer', 'idler',
  'buyer', 'previewer', 'previewer', 'idler', 'buyer', 'previewer', 'previewer', 'idler',
  'buyer', 'previewer', 'previewer', 'idler', 'buyer', 'previewer', 'previewer', 'idler',
];

export const pickPersona = (number: number): Persona =>
  PERSONAS[(number - 2) % PERSONAS.length] ?? 'regular';

/** Random numbers that are the same in every demo. */
export class SeededRandom {
  private draws = 0;

  constructor(private readonly name: string) {}

  /** From 0 up to 1. */
  fraction(): number {
    return (
      createHash('sha1').update(`${this.name} ${this.draws++}`).digest().readUInt32BE() / 2 ** 32
    );
  }

  chance = (odds: number) => this.fraction() < odds;
  between = (least: number, most: number) =>
    least + Math.floor(this.fraction() * (most - least + 1));
  pick = <Item>(items: readonly Item[]) => items[this.between(0, items.length - 1)] as Item;
}

export const COVERED_QUESTIONS = [
  'What is churn?',
  'How do I write a good prompt?',
  'How do I work out customer lifetime value?',
  'How long should an A/B test run?',
  'What is a hallucination?',
  'How do I choose my first AI project?',
  'What is lead scoring?',
];

export const UNCOVERED_QUESTIONS = [
  'How do I register a trademark?',
  'How do I negotiate a commercial lease?',
  'Which pension scheme should I offer?',
];
