import type { Account } from '@academy/contracts';

type Named = Pick<Account, 'firstName' | 'lastName'>;

const segmenter = new Intl.Segmenter();
const takeLetters = (text: string, letters: number) =>
  Array.from(segmenter.segment(text), ({ segment }) => segment)
    .slice(0, letters)
    .join('');

/** What other learners see: "Ana S.", even if a whole name or an address was typed as the first. */
export function toDisplayName({ firstName, lastName }: Named): string {
  const first = takeLetters(firstName.split(/[\s@]/)[0] ?? '', 20) || 'Learner';
  return lastName ? `${first} ${takeLetters(lastName, 1)}.` : first;
}
