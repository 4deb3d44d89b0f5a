import { IndexedSection } from '../search/indexed-section';
import { quote, toExcerpt } from './excerpts';

const FILLER =
  'Flour and water are all that a starter needs, with some warmth and a week of patience.';
const paragraph = (opening) => `${opening} ${FILLER} ${FILLER} ${FILLER}`;

function quoteLast(...blocks) {
  const content = ['## Starters', ...blocks].join('\n\n');
  const section = new IndexedSection({ title: 'Bread', moduleTitle: 'Baking', content });
  return quote(toExcerpt({ section }, section.passages.at(-1)));
}

it.each([
  'That is why it sours.',
  'To know that, smell it.',
  'Write them down.',
  'When that happens, feed it.',
  'Some would call it dead.',
  'The smell is a poor guide, though.',
  'Rye suited her better.',
])('quotes %j with the paragraph that it leans on', (opening) => {
  expect(quoteLast(paragraph('Begin with rye.'), paragraph(opening))).toMatch('Begin with rye.');
});

it('quotes the conclusion of a table with the table', () => {
  const table = '| Flour | Days |\n| --- | --- |\n| Rye | 4 |';
  expect(quoteLast(FILLER, table, paragraph('Rye wins.'))).toMatch('> | Rye | 4 |');
});

it('quotes a paragraph that stands alone by itself, under its heading', () => {
  const alone = paragraph('A starter lives for years.');
  expect(quoteLast(paragraph('Begin with rye.'), alone)).toBe(`> **Starters**\n>\n> ${alone}`);
});
