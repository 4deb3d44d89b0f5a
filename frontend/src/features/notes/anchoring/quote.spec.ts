import fc from 'fast-check';
import { SEEDED } from '../../../testing';
import { findMatches } from './find-matches';
import { findQuote, toQuote } from './quote';

/** The brackets mark the highlight. Returns the edited text with the brackets where it is found. */
function follow(marked: string, edited: string): string | null {
  const span = { start: marked.indexOf('['), end: marked.indexOf(']') - 1 };
  const found = findQuote(edited, toQuote(marked.replace(/[[\]]/g, ''), span));
  if (!found) return null;
  return `${edited.slice(0, found.start)}[${edited.slice(found.start, found.end)}]${edited.slice(found.end)}`;
}

describe('a highlight', () => {
  it.each([
    ['text is added before it', 'Then [check the sum].', 'Read it. Then [check the sum].'],
    ['all around it changes', 'It is a [hallucination], they say.', 'Beware of [hallucination].'],
    [
      'its words are repeated',
      'Set a price. Work out the [margin] on each sale, and then compare.',
      'A margin is not a mark-up. Now work out the [margin] on each sale. The margin matters.',
    ],
    [
      'a word in it changes',
      'So [a person checks every draft before it goes out] to a customer.',
      'So [a person reads every draft before it goes out] to a customer.',
    ],
    [
      'its first word changes',
      'Be careful. [Always open the source and find the claim in it]. Then go on.',
      'Be careful. [First open the source and find the claim in it]. Then go on.',
    ],
    [
      'it changes, and its old words stand elsewhere',
      'Before you send an offer, [check the draft] against your price list.',
      'We check the draft. Before you send an offer, [check each draft] against your price list.',
    ],
    [
      'it has no spaces',
      '首先，[每一份草稿都要有人检查]，然后再发给客户，这样才不会出错。',
      '首先，[每份草稿都要有人检查]，然后再发给客户，这样才不会出错。',
    ],
  ])('is found when %s', (_, before, after) => {
    expect(follow(before, after.replace(/[[\]]/g, ''))).toBe(after);
  });

  it.each([
    ['One. [A person checks every draft]. Two.', 'One. Nobody has the time for that. Two.'],
    ['Work out the [margin] on a sale.', 'A margin, or another margin.'],
    ['You will see the [price] soon.', 'A prize for all.'],
  ])('in "%s" is gone from "%s"', (before, after) => {
    expect(follow(before, after)).toBeNull();
  });

  it('never keeps half of an emoji', () => {
    const text = `${'🙂'.repeat(40)} word ${'🙂'.repeat(40)}`;
    const quote = toQuote(text, { start: 81, end: 85 });

    expect(Object.values(quote).join('')).not.toMatch(/\p{Surrogate}/u);
    expect(findQuote(text, quote)).toEqual({ start: 81, end: 85 });
  });

  const word = fc.stringMatching(/^[a-z]{4,7}$/);
  const words = (minLength: number) => fc.array(word, { minLength, maxLength: 30 });

  it('is found whatever is written around it, with any one of its inner words replaced', () => {
    const lesson = fc.tuple(words(1), words(10), words(1));
    const edit = fc.tuple(words(1), words(1), fc.nat(), word);

    fc.assert(
      fc.property(lesson, edit, ([before, passage, after], [newBefore, newAfter, at, other]) => {
        const changed = passage.with(1 + (at % (passage.length - 2)), other);
        const write = (...[a, b, c]: string[][]) =>
          `${a.join(' ')} [${b.join(' ')}] ${c.join(' ')}`;
        const edited = write(newBefore, changed, newAfter);

        expect(follow(write(before, passage, after), edited.replace(/[[\]]/g, ''))).toBe(edited);
      }),
      SEEDED,
    );
  });
});

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const letter of a) {
    const next = [row[0] + 1];
    for (let at = 0; at < b.length; at++) {
      next.push(Math.min(next[at] + 1, row[at + 1] + 1, row[at] + Number(letter !== b[at])));
    }
    row = next;
  }
  return row[b.length];
}

it('finds the same matches as trying every part of the text', () => {
  const texts = [fc.stringMatching(/^[abc]{0,20}$/), fc.stringMatching(/^[abc]{4,8}$/)] as const;

  fc.assert(
    fc.property(...texts, fc.nat(3), (text, pattern, maxErrors) => {
      const expected = Array.from(text, (_, index) => {
        const end = index + 1;
        const tries = Array.from({ length: end }, (_, start) =>
          distance(text.slice(start, end), pattern),
        );
        return { end, errors: Math.min(...tries) };
      }).filter(({ errors }) => errors <= maxErrors);

      const matches = findMatches(text, pattern, maxErrors);
      expect(matches).toMatchObject(expected);
      for (const { start, end, errors } of matches) {
        expect(distance(text.slice(start, end), pattern)).toBe(errors);
      }
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
